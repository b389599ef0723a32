// The rules of a kind of thing. The rows are in sim/kinds/.
#pragma once

#include "sim/game.h"
#include "sim/harm.h"

enum {
    TRAIT_LIVING = 1 << 0,  // has legs: no friction or bounce; can be stomped, stunned and spiked
    TRAIT_HOSTILE = 1 << 1, // absent in Calm and near the entrance; if living, hurts on touch
    // How it moves. With none of these it falls.
    TRAIT_FLIES = 1 << 2,    // no gravity
    TRAIT_SWIMS = 1 << 3,    // no gravity in liquid
    TRAIT_PHASES = 1 << 4,   // no gravity, and it passes through rock
    TRAIT_ANCHORED = 1 << 5, // only its own behaviour moves it
    TRAIT_FIXED = 1 << 6,    // the same, and nothing harms it
    // What it stands up to.
    TRAIT_WHIP_PROOF = 1 << 7,
    TRAIT_SPIKY = 1 << 8,      // stomping it hurts
    TRAIT_HEAVY = 1 << 9,      // never knocked back or stunned
    TRAIT_FIREPROOF = 1 << 10, // lava too
    TRAIT_FIERY = 1 << 11,     // fireproof, and sets light to what it hurts; water ends it
    // What can be done with it.
    TRAIT_CARRIED = 1 << 12,   // it must then be at most 14 pixels each way
    TRAIT_MISSILE = 1 << 13,   // hurts what it hits at speed
    TRAIT_FRAGILE = 1 << 14,   // breaks on hitting anything at speed
    TRAIT_SHOT = 1 << 15,      // is always at speed, and lasts while `timer` runs: see shot.h
    TRAIT_COLLECTED = 1 << 16, // by touch
    TRAIT_CONTAINER = 1 << 17, // `phase` is the kind inside, which drops out when it breaks
    TRAIT_FLEETING = 1 << 18,  // not worth storing
    TRAIT_ROAMS = 1 << 19,     // never sleeps, so it must phase or be fixed, and read no tiles
};

// Where a kind can turn up. Each draw is by `weight`, among the kinds of the chapter.
enum {
    PILE_WALKER = 1 << 0,  // a slot on the ground
    PILE_FLYER = 1 << 1,   // a slot under rock
    PILE_WALL = 1 << 2,    // the slot in front of a trap block; it faces away from the block
    PILE_SWIMMER = 1 << 3, // some slots under water, in place of their own pile
    PILE_TREASURE = 1 << 4,
    PILE_LOOSE = 1 << 5,
    PILE_CHEST = 1 << 6,
    PILE_IN_POT = 1 << 7,
    PILE_IN_CRATE = 1 << 8,
    PILE_IN_ROCK = 1 << 9,
    PILE_WARES = 1 << 10, // sold in shops, for its `worth`
};

// A chapter's bit, in a row's `chapters`.
#define IN(chapter) (1 << CHAPTER_##chapter)

#define WORTH_VITAL UINT16_MAX // never dropped from a full store, and wakes even into a crowd

// Runs each tick before the thing moves, unless it is stunned. It may remove the thing.
typedef void Think(Game *game, Thing *thing);

// For the kinds that answer what is done to them. Any may be NULL.
typedef struct {
    // May change the blow, or return false to shrug it off. It must not remove the thing.
    bool (*on_blow)(Game *game, Thing *thing, Blow *blow);
    // After it has been killed or broken; `was` is a copy.
    void (*on_end)(Game *game, const Thing *was);
    // A living player overlaps it. Returning true replaces the usual bite, stomp or collection.
    bool (*on_touch)(Game *game, Thing *thing, Player *player);
    // Its holder pressed the whip button without down. Returning true replaces the throw.
    bool (*on_use)(Game *game, Thing *thing, Player *player);
} Reactions;

typedef struct {
    Think *think;
    const Reactions *reactions;
    uint32_t traits;
    uint16_t gold;
    uint16_t worth; // what a full store goes by, with `gold`
    uint16_t piles;
    uint8_t weight;
    uint8_t chapters; // a bit for each; none means all, and the Abyss takes from all
    uint8_t half_width_px, height_px;
    uint8_t health; // 0 cannot be destroyed by blows
    uint8_t damage;
} ThingDef;

extern const ThingDef thing_defs[THING_KIND_COUNT];

static inline bool thing_has(const Thing *thing, unsigned traits) {
    return thing_defs[thing->kind].traits & traits;
}

// Gold that is had by touching it, which an idol is not.
static inline bool thing_is_treasure(const Thing *thing) {
    return thing_defs[thing->kind].gold > 0 && thing_has(thing, TRAIT_COLLECTED);
}

// Something that bites, and can be stomped.
static inline bool thing_is_creature(const Thing *thing) {
    return thing_has(thing, TRAIT_LIVING) && thing_has(thing, TRAIT_HOSTILE);
}
