// How hard each floor is, as measured by a bot that comes to it fresh and sometimes does not look.
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/strings.h"
#include "game/sim/things/kind.h"
#include "present/fx/camera.h"
#include "tools/audit/whole_floor.h"
#include "tools/bot/router.h"
#include "tools/floors/commands.h"

#include <stdio.h>

#define USUAL_ABYSS_FLOORS 8

typedef struct {
    int results[ROUTE_STUCK + 1];
    int causes[CAUSE_THING + MAX_KINDS];
    long hearts_lost, finishing_ticks;
    long screens, dangers, lifeless_screens;
} DeathCount;

static void count_screen(DeathCount *tally, const Game *game, const WholeFloor *floor, int x,
                         int y) {
    const Box screen = box_clipped(
        box_grown((Box){x, y, x, y}, VIEW_WIDTH_PX / TILE_PX / 2, VIEW_HEIGHT_PX / TILE_PX / 2),
        (Box){0, 0, floor->width, floor->height});
    bool lifeless = true;
    for (int row = screen.top; row < screen.bottom; row++) {
        for (int column = screen.left; column < screen.right; column++) {
            const Tile tile = floor->tiles[row * floor->width + column];
            const ThingKind kind =
                tile_is_slot(tile) ? spawn_kind_in_slot(game, tile, column, row) : THING_NONE;
            tally->dangers += (kind_traits(kind) & TRAIT_HOSTILE) != 0;
            lifeless &= !(kind_traits(kind) & TRAIT_LIVING);
        }
    }
    tally->screens++;
    tally->lifeless_screens += lifeless;
}

// What is on the screen from the middle of each room of the critical path, after the first.
static void count_screens(DeathCount *tally, const Game *game) {
    g_autofree WholeFloor *floor = whole_floor_of_game(game);
    for (int step = 1; step < game->plan.path_length; step++) {
        const Room *room = &game->plan.rooms[game->plan.path[step]];
        count_screen(tally, game, floor, (2 * room->x + room->columns) * CELL_WIDTH / 2,
                     (2 * room->y + room->rows) * CELL_HEIGHT / 2);
    }
}

static void play_once(DeathCount *tally, RunSetup setup, Bot bot) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const Game *game = &pilot->app.game;
    pilot_start_custom(pilot, setup);
    count_screens(tally, game);
    const int health = game->players[0].health;
    const RouteResult result = router_play_floor(pilot, bot);
    tally->results[result]++;
    tally->hearts_lost += int_max(0, health - game->players[0].health);
    tally->causes[game->players[0].cause] += result == ROUTE_DIED;
    tally->finishing_ticks += result == ROUTE_FINISHED ? game->run_ticks : 0;
}

void print_commonest_cause(const int *deaths) {
    int worst = CAUSE_NONE;
    for (int cause = 0; cause < CAUSE_THING + MAX_KINDS; cause++) {
        if (deaths[cause] > deaths[worst]) {
            worst = cause;
        }
    }
    if (deaths[worst] > 0) {
        const Strings words = strings_of_cause(worst);
        printf("  %d %s", deaths[worst], words.epitaph);
    }
    putchar('\n');
}

static void print_row(const DeathCount *tally, int floor, int count) {
    const long screens = MAX(tally->screens, 1);
    printf("%5d %4d%% %4d%% %6.1f %7ld %7.1f %7ld%%", floor,
           100 * tally->results[ROUTE_DIED] / count, 100 * tally->results[ROUTE_STUCK] / count,
           (double)tally->hearts_lost / count,
           tally->finishing_ticks / TICKS_PER_SECOND / int_max(tally->results[ROUTE_FINISHED], 1),
           (double)tally->dangers / (double)screens, 100 * tally->lifeless_screens / screens);
    print_commonest_cause(tally->causes);
    fflush(stdout);
}

int command_deaths(const Request *request) {
    if (request->mode != RUN_CAMPAIGN && request->mode != RUN_ABYSS) {
        return bad_usage("deaths are counted in the campaign or the Abyss");
    }
    if (request->whole_runs) {
        return command_whole_runs(request);
    }
    // Each run starts from the game's menu, which offers no deeper floor in either mode.
    const int deepest = floor_count(RUN_CAMPAIGN, request->branch);
    const int left = deepest - request->floor + 1;
    if (request->floor_count > left) {
        return bad_usage("--from and --floors go past floor %d", deepest);
    }
    const int usual = request->mode == RUN_ABYSS ? int_min(left, USUAL_ABYSS_FLOORS) : left;
    const int last = request->floor - 1 + (request->floor_count ? request->floor_count : usual);
    puts("floor  died stuck hearts seconds dangers lifeless  most often");
    for (int floor = request->floor; floor <= last; floor++) {
        DeathCount tally = {0};
        for (int i = 0; i < request->seed_count; i++) {
            play_once(&tally, run_from(request->seed + (uint32_t)i, request_floor(request, floor)),
                      request->bot);
        }
        print_row(&tally, floor, request->seed_count);
    }
    return 0;
}
