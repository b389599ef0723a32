// How hard each floor is, as measured by a bot that comes to it fresh and sometimes does not look.
#include "sim/words.h"
#include "tools/bot/router.h"
#include "tools/floors/commands.h"

#include <stdio.h>

#define LAPSE_PERCENT 50
#define ABYSS_FLOORS 8

typedef struct {
    int results[ROUTE_STUCK + 1];
    int causes[CAUSE_THING + THING_KIND_COUNT];
    long hearts_lost, finishing_ticks;
} Tally;

static void play_once(Tally *tally, RunSetup setup) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const Game *game = &pilot->app.game;
    pilot_start_custom(pilot, setup);
    const int health = game->players[0].health;
    const RouteResult result = router_play_floor(pilot, LAPSE_PERCENT);
    tally->results[result]++;
    tally->hearts_lost += int_max(0, health - game->players[0].health);
    tally->causes[game->players[0].cause] += result == ROUTE_DIED;
    tally->finishing_ticks += result == ROUTE_FINISHED ? game->run_ticks : 0;
}

static void print_row(const Tally *tally, int floor, int count) {
    int worst = CAUSE_NONE;
    for (int cause = 0; cause < COUNT_OF(tally->causes); cause++) {
        worst = tally->causes[cause] > tally->causes[worst] ? cause : worst;
    }
    Words words;
    words_of_cause(worst, &words);
    printf("%5d %4d%% %4d%% %6.1f %7ld  %d %s\n", floor, 100 * tally->results[ROUTE_DIED] / count,
           100 * tally->results[ROUTE_STUCK] / count, (double)tally->hearts_lost / count,
           tally->finishing_ticks / TICKS_PER_SECOND / int_max(tally->results[ROUTE_FINISHED], 1),
           tally->causes[worst], words.epitaph);
    fflush(stdout);
}

int command_deaths(const Request *request) {
    if (request->mode != RUN_CAMPAIGN && request->mode != RUN_ABYSS) {
        fputs("floors: deaths are counted in the campaign or the Abyss\n", stderr);
        return EXIT_USAGE;
    }
    puts("floor  died stuck hearts seconds  most often");
    const int floors = request->mode == RUN_ABYSS ? ABYSS_FLOORS : floor_count(request->mode);
    for (int floor = 1; floor <= floors; floor++) {
        Tally tally = {0};
        for (int i = 0; i < request->count; i++) {
            play_once(&tally, (RunSetup){.seed = request->seed + (uint32_t)i,
                                         .floor = (uint16_t)floor,
                                         .mode = (uint8_t)request->mode});
        }
        print_row(&tally, floor, request->count);
    }
    return 0;
}
