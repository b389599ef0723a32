// The commands that print a bot's run as a replay script.
#include "game/gen/version.h"
#include "tools/bot/router.h"
#include "tools/floors/commands.h"

#include <inttypes.h>
#include <stdio.h>

#define MAX_ROUTE_FLOORS 100

typedef struct {
    const char *name; // as cart/watches.c gives it to the console
    int64_t value;
} Watch;

// The values that a script's ending asserts, by index; past the last, one with no name.
static Watch ending_watch(const Game *game, int index) {
    const Player *player = &game->players[0];
    const Watch watches[] = {
        {.name = "seed", .value = game->run.seed},
        {.name = "floor", .value = game->run.floor},
        {.name = "phase", .value = game->phase},
        {.name = "floor_ticks", .value = game->floor_ticks},
        {.name = "p1/x", .value = player->mover.body.x},
        {.name = "p1/y", .value = player->mover.body.y},
        {.name = "p1/health", .value = player->health},
        {.name = "p1/bombs", .value = player->bombs},
        {.name = "p1/ropes", .value = player->ropes},
        {.name = "p1/gold", .value = player->gold},
    };
    return index < COUNT_OF(watches) ? watches[index] : (Watch){0};
}

static void add_presses(GString *frames, const GArray *pressed) {
    static const char *const names[] = {"up", "down", "left", "right", "a",  "b",     "x",
                                        "y",  "lb",   "rb",   "l3",    "r3", "start", "select"};
    g_assert(g_array_index(pressed, uint16_t, 0) == 0); // frame 0 checks the version
    for (guint frame = 1; frame < pressed->len; frame++) {
        const unsigned buttons = g_array_index(pressed, uint16_t, frame);
        if (!buttons) {
            continue;
        }
        g_string_append_printf(frames, "  { f = %u, p1 = \"", frame);
        for (unsigned left = buttons; left; left &= left - 1) {
            g_string_append_printf(frames, "%s%s", left == buttons ? "" : "+",
                                   names[__builtin_ctz(left)]);
        }
        g_string_append(frames, "\" },\n");
    }
}

// A frame takes one assertion, so the player stands still for a frame for each.
static void print_run(Pilot *pilot) {
    const App *app = &pilot->app;
    g_autoptr(GString) frames = g_string_new(NULL);
    add_presses(frames, pilot->buttons);

    char last_line[REPORT_MAX_LENGTH];
    const Report arrival = app->game.phase == PHASE_WON ? REPORT_WIN : REPORT_FLOOR;
    int length = app_report_text(app, arrival, last_line);
    for (int i = 0; ending_watch(&app->game, i).name; i++) {
        pilot_hold(pilot, 0, 1);
        const Watch watch = ending_watch(&app->game, i);
        g_string_append_printf(frames, "  { f = %u, assert = \"$%s == %" PRId64 "\" },\n",
                               pilot->buttons->len - 1, watch.name, watch.value);
        for (unsigned left = app->reports; left; left &= left - 1) {
            length = app_report_text(app, left & -left, last_line);
        }
    }
    printf("# A bot's route. The cart's log should end with this line:\n# %.*s\n", length,
           last_line);
    printf("console = \"zx\"\nplayers = %d\nframes = [\n", app->player_count);
    printf("  { f = 0, assert = \"$generator == %d\" },\n%s]\n", GENERATOR_VERSION, frames->str);
}

static int print_script(const Request *request, bool calm) {
    if (request->mode == RUN_HIDDEN) {
        return bad_usage("a script starts from the title's menu, which has no hidden floor");
    }
    if (request->floor_count > MAX_ROUTE_FLOORS) {
        return bad_usage("a script plays %d floors at most", MAX_ROUTE_FLOORS);
    }
    const int last_floor = request->floor + request->floor_count - 1;
    if (last_floor > floor_count(request->mode)) {
        return bad_usage("--from and --floors go past floor %d", floor_count(request->mode));
    }
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_custom(pilot, (RunSetup){.seed = request->seed,
                                         .floor = (uint16_t)request->floor,
                                         .mode = (uint8_t)request->mode,
                                         .calm = calm});
    for (int floor = request->floor; floor <= last_floor; floor++) {
        const RouteResult result = router_play_floor(pilot, BOT_PERFECT);
        if (result != ROUTE_FINISHED) {
            const Body *body = &pilot->app.game.players[0].mover.body;
            fprintf(stderr, "floors: seed=%08x floor=%d the bot %s at x=%d y=%d\n", request->seed,
                    floor, result == ROUTE_DIED ? "died" : "is stuck", tile_containing(body->x),
                    tile_containing(body_middle_y(body)));
            return EXIT_FAULT;
        }
    }
    print_run(pilot);
    return 0;
}

int command_route(const Request *request) {
    return print_script(request, true);
}

int command_play(const Request *request) {
    return print_script(request, false);
}
