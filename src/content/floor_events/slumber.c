#include "content/define.h"

// Creatures wake after this long in any case, so the time limit still matters.
#define SLUMBER_TICKS (75 * TICKS_PER_SECOND)

static void on_begin(Game *game) {
    game->floor_event.slumbering = true;
}

static void rouse(Game *game, const Body *noise) {
    if (game->floor_event.slumbering) {
        game->floor_event.slumbering = false;
        events_add(&game->events, EVENT_ALARM, 0, noise->x, noise->y);
    }
}

// A whip or a cry of pain is a noise.
static void listen(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (player->whip_ticks || player->shield_ticks || game->floor_ticks > SLUMBER_TICKS) {
            rouse(game, &player->mover.body);
        }
    }
}

static void on_kill(Game *game, const Thing *was) {
    rouse(game, &was->body);
}

DEFINE_FLOOR_EVENT(SLUMBER) = {
    .text = {.name = "SLUMBER", .entry = "EVERYTHING IS ASLEEP. MAKE NO NOISE."},
    .rules = {.on_begin = on_begin, .on_tick = listen, .on_kill = on_kill},
};
