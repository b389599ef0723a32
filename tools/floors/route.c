// The commands that print a bot's run as a replay script.
#include "tools/bot/seeker.h"
#include "tools/floors/commands.h"
#include "tools/floors/script.h"

#include <stdio.h>

#define MAX_ROUTE_FLOORS 100

static int print_script(const Request *request, bool calm) {
    if (request->mode == RUN_HIDDEN) {
        return bad_usage("a script starts from the title's menu, which has no hidden floor");
    }
    if (request->floor_count > MAX_ROUTE_FLOORS) {
        return bad_usage("a script plays %d floors at most", MAX_ROUTE_FLOORS);
    }
    const int last_floor = request->floor + request->floor_count - 1;
    if (last_floor > floor_count(request->mode, request->branch)) {
        return bad_usage("--from and --floors go past floor %d",
                         floor_count(request->mode, request->branch));
    }
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_custom(pilot, (RunSetup){.seed = request->seed,
                                         .floor = (uint16_t)request->floor,
                                         .mode = (uint8_t)request->mode,
                                         .branch = request->branch,
                                         .calm = calm});
    for (int floor = request->floor; floor <= last_floor; floor++) {
        const RouteResult result = seeker_is_needed(request->branch)
                                       ? seeker_play_floor(pilot)
                                       : router_play_floor(pilot, BOT_PERFECT);
        if (result == ROUTE_OFF_TRAIL) {
            fprintf(stderr, "floors: seed=%08x floor=%d the bot lost the chain of secrets\n",
                    request->seed, floor);
            return EXIT_FAULT;
        }
        if (result != ROUTE_FINISHED) {
            const Body *body = &pilot->app.game.players[0].mover.body;
            fprintf(stderr, "floors: seed=%08x floor=%d the bot %s at x=%d y=%d\n", request->seed,
                    floor, result == ROUTE_DIED ? "died" : "is stuck", tile_containing(body->x),
                    tile_containing(body_middle_y(body)));
            return EXIT_FAULT;
        }
    }
    script_print(pilot, "A bot's route.");
    return 0;
}

int command_route(const Request *request) {
    return print_script(request, true);
}

int command_play(const Request *request) {
    return print_script(request, false);
}
