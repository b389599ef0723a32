// What the collapse does to those whom it has caught. Stones fall where they stand, and dust fills
// their gauge and then chokes them. Getting one room nearer the exit empties the gauge, and no tile
// ever changes, so whoever keeps going can still finish.
#include "content/define.h"
#include "content/traps/rockfall.h"
#include "game/gen/caves/caves.h"
#include "game/sim/floor/descent.h"
#include "game/sim/player/explorer.h"

#define BEAT_TICKS 5 // the gauge gains one on each, and so fills in 21 seconds
#define GAUGE_LOST_TO_A_HEART 48
#define STONE_BEATS 24
#define RUMBLE_BEATS 24

// A player's `rule_state` is the fewest rooms that they have had left to go since it caught them,
// plus 1; or 0 outside it.
static void breathe_dust(Game *game, Player *player) {
    const Body *body = &player->mover.body;
    const int room =
        caves_room_near(&game->plan, tile_containing(body->x), tile_containing(body->y));
    const int left = room == NO_ROOM ? UINT8_MAX : game->plan.rooms[room].steps_left + 1;
    if (player->rule_state == 0) {
        player->rule_state = (uint8_t)left;
    } else if (left < player->rule_state) {
        player->rule_state = (uint8_t)left;
        player->gauge = 0;
    }
    if (++player->gauge == UINT8_MAX) {
        player->gauge -= GAUGE_LOST_TO_A_HEART;
        harm_player(game, player,
                    (Blow){.damage = 1, .cause = CAUSE_THING + THING_COLLAPSE, .pierces = true});
    }
}

static void on_tick(Game *game) {
    if (!descent_is_collapsing(game) || game->floor_ticks % BEAT_TICKS != 0) {
        return;
    }
    const uint32_t beat = game->floor_ticks / BEAT_TICKS;
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        const Body *body = &player->mover.body;
        const int lead_px = descent_lead_px(game, body);
        if (player->status != PLAYER_ALIVE) {
            continue;
        }
        if (lead_px < COLLAPSE_WARNING_PX && beat % RUMBLE_BEATS == 0) {
            events_add(&game->events, EVENT_RUMBLE, 0, body->x, body->y - 3 * TILE_SIZE);
        }
        if (lead_px >= 0) {
            player->gauge = player->rule_state = 0;
            continue;
        }
        if (beat % STONE_BEATS == 0) {
            rockfall_start(game, body->x, body->y);
        }
        breathe_dust(game, player);
    }
}

DEFINE_FEATURE(COLLAPSE) = {.on_tick = on_tick};

// There is never such a thing. It names the cause of death, and has a page in the journal.
DEFINE_KIND(COLLAPSE) = {
    .text = {.name = "THE COLLAPSE",
             .epitaph = "CHOKED BY THE COLLAPSE",
             .entry = "IT FOLLOWS YOU DOWN. EACH CHAMBER NEARER THE EXIT IS A BREATH OF AIR."},
    .rules = {.size_px = {2, 2}, .traits = TRAIT_FIXED | TRAIT_FLEETING},
    .look = {.icon = SPRITE_LOOSE_ROOF},
};
