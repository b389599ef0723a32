#include "sim/slots.h"

#include "core/hash.h"
#include "sim/thing_kinds.h"

// Each table is eight equally likely kinds.
typedef uint8_t Odds[8];

#define ALWAYS(kind) {kind, kind, kind, kind, kind, kind, kind, kind}

static const Odds slot_odds[TILE_KIND_COUNT - TILE_FIRST_SLOT] = {
    [TILE_SLOT_DART_LEFT - TILE_FIRST_SLOT] = ALWAYS(THING_DART_TRAP),
    [TILE_SLOT_DART_RIGHT - TILE_FIRST_SLOT] = ALWAYS(THING_DART_TRAP),
    [TILE_SLOT_WALKER - TILE_FIRST_SLOT] = {THING_GRUB, THING_GRUB, THING_GRUB, THING_GRUB,
                                            THING_GRUB, THING_HOPPER, THING_HOPPER, THING_HOPPER},
    [TILE_SLOT_FLYER - TILE_FIRST_SLOT] = ALWAYS(THING_MOTH),
    [TILE_SLOT_TREASURE - TILE_FIRST_SLOT] = {THING_NUGGET, THING_NUGGET, THING_NUGGET, THING_GOLD,
                                              THING_GOLD, THING_GOLD, THING_GEM_SMALL,
                                              THING_GEM_MEDIUM},
    [TILE_SLOT_LOOSE - TILE_FIRST_SLOT] = {THING_POT, THING_POT, THING_POT, THING_POT, THING_POT,
                                           THING_ROCK, THING_ROCK, THING_ROCK},
    [TILE_SLOT_CHEST - TILE_FIRST_SLOT] = ALWAYS(THING_CRATE),
    [TILE_SLOT_IDOL - TILE_FIRST_SLOT] = ALWAYS(THING_IDOL),
    [TILE_SLOT_KEY_1 - TILE_FIRST_SLOT] = ALWAYS(THING_KEY_1),
    [TILE_SLOT_KEY_2 - TILE_FIRST_SLOT] = ALWAYS(THING_KEY_2),
    [TILE_SLOT_SWITCH - TILE_FIRST_SLOT] = ALWAYS(THING_SWITCH),
    [TILE_SLOT_HEALING - TILE_FIRST_SLOT] = ALWAYS(THING_HEART),
    [TILE_SLOT_SUPPLIES - TILE_FIRST_SLOT] = ALWAYS(THING_CRATE),
};

static const Odds pot_odds = {THING_NONE,   THING_NONE, THING_NONE,      THING_NUGGET,
                              THING_NUGGET, THING_GOLD, THING_GEM_SMALL, THING_GEM_MEDIUM};
static const Odds crate_odds = {THING_BOMB_BAG,  THING_BOMB_BAG,  THING_BOMB_BAG, THING_ROPE_COIL,
                                THING_ROPE_COIL, THING_ROPE_COIL, THING_HEART,    THING_GEM_LARGE};
static const Odds gem_odds = {THING_GEM_SMALL,  THING_GEM_SMALL,  THING_GEM_SMALL, THING_GEM_MEDIUM,
                              THING_GEM_MEDIUM, THING_GEM_MEDIUM, THING_GEM_LARGE, THING_GEM_LARGE};

ThingKind slots_kind(const Game *game, TileKind slot, int x, int y) {
    const ThingKind kind = slot_odds[slot - TILE_FIRST_SLOT][hash_place(game->plan.seed, x, y) % 8];
    const bool hostile = kind == THING_DART_TRAP || (thing_defs[kind].traits & TRAIT_CREATURE);
    return game->run.calm && hostile ? THING_NONE : kind;
}

void slots_wake(Game *game, ThingKind kind, TileKind slot, int x, int y) {
    const uint32_t luck = hash_place(game->plan.seed, x, y) / 8;
    const Fixed feet = slot == TILE_SLOT_FLYER ? tile_start(y) + FIXED(thing_defs[kind].height_px)
                                               : tile_start(y + 1);
    Thing *thing = things_add(&game->things, kind, tile_middle(x), feet);
    thing->untouched = true;
    thing->home_x = (uint16_t)x;
    thing->home_y = (uint16_t)y;
    if (kind == THING_POT || kind == THING_CRATE) {
        thing->phase = (kind == THING_POT ? pot_odds : crate_odds)[luck % 8]; // what is inside
    } else if (kind == THING_DART_TRAP) {
        thing->facing = slot == TILE_SLOT_DART_LEFT ? -1 : 1;
    } else if (thing_has(thing, TRAIT_CREATURE)) {
        thing->facing = luck % 2 ? -1 : 1;
    }
}

ThingKind slots_buried(const Game *game, TileKind tile, int x, int y) {
    if (tile == TILE_ROCK_GEM) {
        return gem_odds[hash_place(game->plan.seed, x, y) % 8];
    }
    return tile == TILE_ROCK_GOLD ? THING_GOLD : THING_NONE;
}
