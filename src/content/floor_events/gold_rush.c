#include "content/define.h"

#define RUSH_TICKS (45 * TICKS_PER_SECOND)

typedef struct {
    uint32_t gold_seen[MAX_PLAYERS]; // what each player had on the last tick
} Rush;
FLOOR_EVENT_STATE(Rush, rush_of);

static void on_begin(Game *game) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        rush_of(game)->gold_seen[i] = game->players[i].gold;
    }
}

// Doubles what each player has gained since the last call.
static void pay_again(Game *game) {
    for (int i = 0; game->floor_ticks <= RUSH_TICKS && i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        uint32_t *seen = &rush_of(game)->gold_seen[i];
        if (player->gold > *seen) {
            player->gold += player->gold - *seen;
            events_add(&game->events, EVENT_CHIME, 0, player->mover.body.x, player->mover.body.y);
        }
        *seen = player->gold;
    }
}

static ThingKind fill_slot(TileKind slot, uint32_t luck, ThingKind kind) {
    return slot == TILE_SLOT_LOOSE && luck % 4 < 2 ? THING_GOLD : kind;
}

DEFINE_FLOOR_EVENT(GOLD_RUSH) = {
    .text = {.name = "GOLD RUSH",
             .epitaph = "DOUBLE GOLD",
             .entry = "TREASURE PAYS DOUBLE, BUT NOT FOR LONG."},
    .rules = {.countdown_ticks = RUSH_TICKS,
              .on_begin = on_begin,
              .on_tick = pay_again,
              .on_leave = pay_again,
              .fill_slot = fill_slot},
};
