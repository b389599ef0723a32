// Versus's crates. They come in pairs with the same thing inside, one in each half of the arena.
#include "content/define.h"
#include "engine/hash.h"
#include "game/sim/versus/versus.h"

#define EVERY_TICKS (10 * TICKS_PER_SECOND)

// Nothing here breaks, burns or leaves the arena, so its proof and its route table still hold.
ROM_DATA static const ThingKind prizes[] = {
    THING_BOMB_BAG,  THING_HEART,       THING_BLUNDERBUSS, THING_SICKLE,     THING_POT_LID,
    THING_LONG_LASH, THING_CLOUD_FLASK, THING_HARE_FOOT,   THING_SQUIB_PACK, THING_TAR_POT,
};

static void on_tick(Game *game) {
    const VersusCrates crates = game->versus.setup.crates;
    if (crates == CRATES_NONE || game->floor_ticks % EVERY_TICKS != 1 ||
        (crates == CRATES_AT_START && game->floor_ticks > 1)) {
        return;
    }
    ThingKind prize;
    ROM_FETCH(prize, prizes[hash_mix(game->plan.seed, game->floor_ticks) % COUNT_OF(prizes)]);
    const VersusSpot spot = game->versus.round.map.crate;
    for (int half = 0; half < 2; half++) {
        const Fixed x = tile_middle(half ? versus_mirrored(spot.x) : spot.x);
        Thing *crate = things_add(&game->things, THING_CRATE, x, tile_start(spot.y + 1));
        if (crate) {
            container_of(crate)->contents = prize;
            events_add(&game->events, EVENT_VANISH, THING_CRATE, x, crate->body.y);
        }
    }
}

DEFINE_FEATURE(VERSUS_CRATES) = {.on_tick = on_tick};
