// The command that records the title's demos, and prints them as C.
#include "game/app/demo.h"
#include "game/sim/player/character.h"
#include "tools/bot/router.h"
#include "tools/floors/commands.h"

#include <stdio.h>

#define LONGEST_TICKS (18 * TICKS_PER_SECOND)
#define LEAST_TICKS (12 * TICKS_PER_SECOND)
#define MERIT_OF_A_KILL 12 // beside a tile of travel
#define MERIT_OF_A_FIND 3

typedef struct {
    DemoDef demo;
    int press_count, ticks, merit;
} Take;

static int merit_of_events(const Events *events) {
    int merit = 0;
    for (int i = 0; i < events->count; i++) {
        const EventKind kind = events->list[i].kind;
        merit += kind == EVENT_KILL ? MERIT_OF_A_KILL : kind == EVENT_COLLECT ? MERIT_OF_A_FIND : 0;
    }
    return merit;
}

// Returns false if the list is full.
static bool add_input(Take *take, Input input) {
    DemoPress *presses = take->demo.presses;
    if (take->press_count == 0 || presses[take->press_count - 1].input != input) {
        if (take->press_count == DEMO_MAX_PRESSES) {
            return false;
        }
        presses[take->press_count++].input = input;
    }
    presses[take->press_count - 1].ticks++;
    return true;
}

// The bot plays the floor, and its buttons are then pressed again, without the moves it only tried.
static Take record(RunSetup run) {
    g_autoptr(Pilot) played = pilot_new(1);
    pilot_start_custom(played, run);
    const guint start = played->buttons->len;
    router_reach_exit(played, BOT_PERFECT);

    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_custom(pilot, run);
    const Game *game = &pilot->app.game;
    const Player *player = &game->players[0];
    Take take = {.demo.run = run};
    Fixed travel = 0;
    for (guint at = start; at + 1 < played->buttons->len && take.ticks < LONGEST_TICKS;
         at++, take.ticks++) {
        pilot_hold(pilot, g_array_index(played->buttons, Presses, at), 1);
        if (player->status != PLAYER_ALIVE || !add_input(&take, player->input)) {
            break;
        }
        take.demo.last_x = player->mover.body.x;
        take.demo.last_y = player->mover.body.y;
        take.merit += merit_of_events(&game->events);
        travel += int_max(int_abs(player->mover.body.vx), player->mover.body.vy);
    }
    const bool fit = take.ticks >= LEAST_TICKS && !game->floor_event.dark;
    take.merit = fit ? take.merit + travel / TILE_SIZE : 0;
    return take;
}

static void print_take(const Take *take, Chapter chapter) {
    const DemoDef *demo = &take->demo;
    const char *name = chapter_rows[chapter].name;
    printf("\nDEFINE_DEMO(DEPTH_%03d_%.12s) = {\n", chapter_depth(chapter), name);
    printf("    .run = {.seed = 0x%x, .floor = %d, .player_count = 1, .characters = {%d}",
           demo->run.seed, demo->run.floor, demo->run.characters[0]);
    if (demo->run.branch != USUAL_BRANCH) {
        printf(", .branch = IN(%s)", name);
    }
    printf("},\n    .last_x = %d,\n    .last_y = %d,\n    .presses = {", demo->last_x,
           demo->last_y);
    for (int i = 0; i < take->press_count; i++) {
        printf("%s{%d, %d},", i % 8 ? " " : "\n        ", demo->presses[i].input,
               demo->presses[i].ticks);
    }
    puts("\n    },\n};");
}

// The second floor of each chapter, unless it is a secret.
static bool is_shown(FloorId floor) {
    const Chapter chapter = floor_spec(floor).chapter;
    int place = 0;
    for (FloorId above = floor; above.number > 0 && floor_spec(above).chapter == chapter;
         above.number--) {
        place++;
    }
    return place == 2 && chapter_spawns(chapter).door_key == THING_NONE;
}

// The bot's moves are those of one who wears and holds nothing that changes them.
#define PLAIN_CHARACTERS 4

int command_demos(const Request *request) {
    if (request->mode != RUN_CAMPAIGN) {
        return bad_usage("demos are of the campaign");
    }
    puts("// The title's demos, recorded from a bot by `make regen`. Do not edit them.\n"
         "#include \"content/define.h\"\n#include \"game/app/demo.h\"\n\n// clang-format off");
    const FloorList floors = request_floors(request);
    for (int i = 0, shown = 0; i < floors.count; i++) {
        if (!is_shown(floors.list[i])) {
            continue;
        }
        Take best = {0};
        for (int j = 0; j < request->seed_count; j++) {
            RunSetup run = run_from(request->seed + (uint32_t)j, floors.list[i]);
            run.characters[0] = (uint8_t)(shown % int_min(PLAIN_CHARACTERS, character_count));
            const Take take = record(run);
            if (take.merit > best.merit) {
                best = take;
            }
        }
        if (best.merit == 0) {
            fprintf(stderr, "floors: no seed gave a demo of floor %d\n", floors.list[i].number);
            return EXIT_FAULT;
        }
        print_take(&best, floor_spec(floors.list[i]).chapter);
        shown++;
    }
    return 0;
}
