// How far a bot gets in whole runs, in which it keeps its health and gear from floor to floor.
#include "tools/bot/router.h"
#include "tools/floors/commands.h"

#include <stdio.h>

typedef struct {
    int results[ROUTE_STUCK + 1];
    int causes[CAUSE_THING + MAX_KINDS];
    bool is_in_mines;
} FloorTally;

static void play_run(FloorTally *floors, RunSetup setup, Bot bot) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    const Game *game = &pilot->app.game;
    pilot_start_custom(pilot, setup);
    const int mines = game->plan.spec.chapter;
    for (RouteResult result = ROUTE_FINISHED;
         result == ROUTE_FINISHED && game->phase != PHASE_WON;) {
        FloorTally *floor = &floors[game->run.floor - 1];
        floor->is_in_mines = game->plan.spec.chapter == mines;
        result = router_play_floor(pilot, bot);
        floor->results[result]++;
        floor->causes[game->players[0].cause] += result == ROUTE_DIED;
    }
}

int command_whole_runs(const Request *request) {
    if (request->mode != RUN_CAMPAIGN || request->floor != 1 || request->floor_count) {
        return bad_usage(
            "--run plays the whole campaign, so it takes no --from, --floors or --abyss");
    }
    const int count = floor_count(RUN_CAMPAIGN, request->branch);
    g_autofree FloorTally *floors = g_new0(FloorTally, (size_t)count);
    for (int i = 0; i < request->seed_count; i++) {
        play_run(floors, run_from(request->seed + (uint32_t)i, request_floor(request, 1)),
                 request->bot);
    }
    puts("floor reached  died stuck  most often");
    int cleared_mines = 0;
    long floors_reached = 0;
    for (int i = 0, reached = request->seed_count; i < count && reached > 0; i++) {
        const int *results = floors[i].results;
        printf("%5d %7d %5d %5d", i + 1, reached, results[ROUTE_DIED], results[ROUTE_STUCK]);
        print_commonest_cause(floors[i].causes);
        floors_reached += reached;
        reached = results[ROUTE_FINISHED];
        if (floors[i].is_in_mines) {
            cleared_mines = reached;
        }
    }
    printf("mean depth %.1f\n", (double)floors_reached / request->seed_count);
    printf("runs=%d cleared_mines=%d won=%d\n", request->seed_count, cleared_mines,
           floors[count - 1].results[ROUTE_FINISHED]);
    return 0;
}
