#include "tools/floors/script.h"

#include "game/gen/version.h"

#include <inttypes.h>
#include <stdio.h>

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
        {.name = "longest_chain", .value = game->chain.most_links},
        {.name = "p1/x", .value = player->mover.body.x},
        {.name = "p1/y", .value = player->mover.body.y},
        {.name = "p1/health", .value = player->health},
        {.name = "p1/bombs", .value = player->bombs},
        {.name = "p1/ropes", .value = player->ropes},
        {.name = "p1/gold", .value = player->gold},
    };
    return index < COUNT_OF(watches) ? watches[index] : (Watch){0};
}

static void add_pad(GString *frames, int player, unsigned buttons) {
    static const char *const names[] = {"up", "down", "left", "right", "a",  "b",     "x",
                                        "y",  "lb",   "rb",   "l3",    "r3", "start", "select"};
    g_string_append_printf(frames, ", p%d = \"", player + 1);
    for (unsigned left = buttons; left; left &= left - 1) {
        g_string_append_printf(frames, "%s%s", left == buttons ? "" : "+",
                               names[__builtin_ctz(left)]);
    }
    g_string_append_c(frames, '"');
}

static void add_presses(GString *frames, const GArray *pressed) {
    g_assert(g_array_index(pressed, Presses, 0) == 0); // frame 0 checks the version
    for (guint frame = 1; frame < pressed->len; frame++) {
        Presses presses = g_array_index(pressed, Presses, frame);
        if (!presses) {
            continue;
        }
        g_string_append_printf(frames, "  { f = %u", frame);
        for (int player = 0; presses; player++, presses >>= PRESSES_BITS_A_PAD) {
            if ((uint16_t)presses) {
                add_pad(frames, player, (uint16_t)presses);
            }
        }
        g_string_append(frames, " },\n");
    }
}

// Plays it all again, since a bot's imagined moves log lines too.
static char *last_log_line(const Pilot *played) {
    g_autoptr(Pilot) pilot = pilot_new(played->app.player_count);
    char line[REPORT_MAX_LENGTH];
    int length = 0;
    for (guint tick = 0; tick < played->buttons->len; tick++) {
        pilot_hold(pilot, g_array_index(played->buttons, Presses, tick), 1);
        for (unsigned left = pilot->app.reports; left; left &= left - 1) {
            length = app_report_text(&pilot->app, left & -left, line);
        }
    }
    return g_strndup(line, (size_t)length);
}

// A frame takes one assertion, so the player stands still for a frame for each.
void script_print(Pilot *pilot, const char *title) {
    const App *app = &pilot->app;
    g_autoptr(GString) frames = g_string_new(NULL);
    add_presses(frames, pilot->buttons);

    for (int i = 0; ending_watch(&app->game, i).name; i++) {
        pilot_hold(pilot, 0, 1);
        const Watch watch = ending_watch(&app->game, i);
        g_string_append_printf(frames, "  { f = %u, assert = \"$%s == %" PRId64 "\" },\n",
                               pilot->buttons->len - 1, watch.name, watch.value);
    }
    g_autofree char *last_line = last_log_line(pilot);
    printf("# %s\n# The cart's log should end with this line:\n# %s\n", title, last_line);
    printf("console = \"zx\"\nplayers = %d\nframes = [\n", app->player_count);
    printf("  { f = 0, assert = \"$generator == %d\" },\n%s]\n", GENERATOR_VERSION, frames->str);
}
