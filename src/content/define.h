// What every file of content includes: the game's rules, and the names of all other content, of
// the sprites and of the sounds, which the build makes.
#pragma once

#include "content.h"
#include "game/sim/feature.h"
#include "game/sim/player/worn.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/kind.h"
#include "sounds.h"
#include "sprites.h"

// The usual sets of traits.
#define CREATURE (TRAIT_LIVING | TRAIT_HOSTILE)
#define LOOSE (TRAIT_CARRIED | TRAIT_MISSILE)
#define SHOT (TRAIT_SHOT | TRAIT_MISSILE | TRAIT_FRAGILE | TRAIT_FLEETING)
#define WORN (TRAIT_COLLECTED | TRAIT_FIREPROOF)

// Where tools and worn gear turn up.
#define GEAR (SPAWN_AS_GEAR | SPAWN_IN_SHOP | SPAWN_IN_CRATE)

// For a kind's `trades`.
enum {
    TRADE_POWDER = 1 << 0,
    TRADE_ARMS = 1 << 1,
    TRADE_OUTFITS = 1 << 2,
    TRADE_CURES = 1 << 3,
};
