// Measures what a player feels of each chapter's floors. docs/generation.md explains the columns.
#include "game/chapter.h"
#include "tools/bot/router.h"
#include "tools/floors/commands.h"
#include "tools/survey/blank_rock.h"
#include "tools/survey/likeness.h"
#include "tools/survey/loot.h"

#include <limits.h>
#include <stdio.h>

#define RUNS_REMEMBERED 5

typedef struct {
    long part, whole;
} Share;

typedef struct {
    long floors;
    Share blank_rock, loot_count, loot_value, cells_met, path_cells_met;
    int least_descent_percent, least_prizes, least_clock_ticks;
    long prizes;
    bool landmarks[MAX_DESIGNS];
    int landmark_repeats;
    long clock_ticks, bot_ticks; // of the floors that the bot finished
} Totals;

typedef struct {
    Totals chapters[MAX_CHAPTERS];
    GArray *runs[RUNS_REMEMBERED + 1]; // the CellShapes of the latest runs, in a ring
    int run;                           // from 0
    bool run_landmarks[MAX_DESIGNS];
} Survey;

static void add(Share *share, long part, long whole) {
    share->part += part;
    share->whole += whole;
}

static bool has_met(const Survey *survey, const WholeFloor *floor, int column, int row) {
    const CellShape shape = cell_shape(floor, column, row, false);
    const CellShape mirror = cell_shape(floor, column, row, true);
    for (int run = 0; run < COUNT_OF(survey->runs); run++) {
        for (guint i = 0; i < survey->runs[run]->len; i++) {
            const CellShape *other = &g_array_index(survey->runs[run], CellShape, i);
            if (cell_shapes_are_alike(other, &shape) || cell_shapes_are_alike(other, &mirror)) {
                return true;
            }
        }
    }
    return false;
}

static void count_cells(Survey *survey, Totals *tally, const WholeFloor *floor) {
    const FloorPlan *plan = &floor->plan;
    for (int i = 0; i < plan->spec.columns * plan->spec.rows; i++) {
        const int column = i % plan->spec.columns;
        const int row = i / plan->spec.columns;
        const CellShape shape = cell_shape(floor, column, row, false);
        if (cell_shape_is_solid(&shape)) {
            continue;
        }
        if (survey->run >= RUNS_REMEMBERED) {
            const bool met = has_met(survey, floor, column, row);
            const bool on_path = plan->rooms[plan_room_at(plan, column, row)].on_path;
            add(&tally->cells_met, met, 1);
            add(&tally->path_cells_met, met && on_path, on_path);
        }
        g_array_append_val(survey->runs[survey->run % COUNT_OF(survey->runs)], shape);
    }
}

static void survey_floor(Survey *survey, uint32_t seed, FloorId id) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const Game *game = &pilot->app.game;
    pilot_start_custom(pilot, run_from(seed, id));
    g_autofree WholeFloor *floor = whole_floor_make(seed, id);
    const FloorPlan *plan = &floor->plan;
    Totals *tally = &survey->chapters[plan->spec.chapter];
    if (tally->floors++ == 0) {
        tally->least_descent_percent = tally->least_prizes = tally->least_clock_ticks = INT_MAX;
    }
    add(&tally->blank_rock, blank_rock_count(floor), floor->width * floor->height);
    tally->least_descent_percent = int_min(tally->least_descent_percent,
                                           100 * (plan->exit_y - plan->entrance_y) / floor->height);

    const Loot loot = loot_survey(game, floor);
    add(&tally->loot_count, loot.count_needing_tools, loot.count);
    add(&tally->loot_value, loot.value_needing_tools, loot.value);
    tally->prizes += loot.prizes_in_sight;
    tally->least_prizes = int_min(tally->least_prizes, loot.prizes_in_sight);

    count_cells(survey, tally, floor);
    const int landmark = plan->sketch.landmark.design;
    tally->landmark_repeats += survey->run_landmarks[landmark];
    tally->landmarks[landmark] = survey->run_landmarks[landmark] = true;

    const int clock_ticks = (int)(game->clock.ticks_left + game->floor_ticks);
    tally->least_clock_ticks = int_min(tally->least_clock_ticks, clock_ticks);
    if (router_play_floor(pilot, BOT_USUAL) == ROUTE_FINISHED) {
        tally->clock_ticks += clock_ticks;
        tally->bot_ticks += game->run_ticks;
    }
}

static void print_share(Share share) {
    if (share.whole > 0) {
        printf(" %5.1f%%", 100.0 * (double)share.part / (double)share.whole);
    } else {
        printf(" %6s", "-");
    }
}

static void print_row(const Totals *tally, Chapter chapter) {
    int landmarks = 0;
    for (int i = 0; i < MAX_DESIGNS; i++) {
        landmarks += tally->landmarks[i];
    }
    printf("%-16s", chapter_name(chapter).text);
    print_share(tally->blank_rock);
    printf(" %5d%%", tally->least_descent_percent);
    print_share(tally->loot_count);
    print_share(tally->loot_value);
    printf(" %6.1f %5d", (double)tally->prizes / (double)tally->floors, tally->least_prizes);
    print_share(tally->cells_met);
    print_share(tally->path_cells_met);
    printf(" %5d %5d %5.1fx %4ds\n", landmarks, tally->landmark_repeats,
           (double)tally->clock_ticks / (double)MAX(tally->bot_ticks, 1),
           tally->least_clock_ticks / TICKS_PER_SECOND);
}

int command_survey(const Request *request) {
    if (request->mode == RUN_ABYSS) {
        return command_survey_abyss(request);
    }
    if (request->mode != RUN_CAMPAIGN) {
        return bad_usage("only the campaign and the Abyss are surveyed");
    }
    g_autofree Survey *survey = g_new0(Survey, 1);
    for (int i = 0; i < COUNT_OF(survey->runs); i++) {
        survey->runs[i] = g_array_new(false, false, sizeof(CellShape));
    }
    const FloorList floors = request_floors(request);
    for (; survey->run < request->seed_count; survey->run++) {
        g_array_set_size(survey->runs[survey->run % COUNT_OF(survey->runs)], 0);
        ZERO(survey->run_landmarks);
        for (int i = 0; i < floors.count; i++) {
            if (floor_spec(floors.list[i]).builder < BUILDER_CAVES) {
                survey_floor(survey, request->seed + (uint32_t)survey->run, floors.list[i]);
            }
        }
    }

    puts("                  blank   exit  needs a tool  prizes seen    met before   landmarks     "
         "clock");
    puts("chapter            rock  below  count  value   mean least    all   path kinds twice   "
         "/bot least");
    for (int i = 0; i < floors.count; i++) {
        const Chapter chapter = floor_spec(floors.list[i]).chapter;
        if (survey->chapters[chapter].floors > 0) {
            print_row(&survey->chapters[chapter], chapter);
            survey->chapters[chapter].floors = 0;
        }
    }
    for (int i = 0; i < COUNT_OF(survey->runs); i++) {
        g_array_unref(survey->runs[i]);
    }
    return 0;
}
