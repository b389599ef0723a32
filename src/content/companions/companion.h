// A companion is an animal that has been let out of a cage. It follows the nearest player from
// floor to floor until it dies, and helps in one way. The party has at most one.
//
// The feature's state is the companion; the thing only stands for it. That is fleeting, and is made
// again beside a player whenever it has been left behind, so it is never stranded.
#pragma once

#include "content/define.h"

// Saves hold these numbers.
enum { COMPANION_NONE, COMPANION_MOLE, COMPANION_JACKDAW, COMPANION_GLOW_WORM, COMPANION_END };

#define COMPANION_HEALTH 4 // it gets one back on each floor

typedef struct {
    uint8_t species; // one of the above
    uint8_t wounds;
    uint8_t floors; // that it has come through; stops at its limit
    bool spent;     // it has done what it can do once a floor
} Companion;
FEATURE_STATE(Companion, companion_of, COMPANIONS);

// THING_NONE if the party has none.
static inline ThingKind companion_kind(const Game *game) {
    switch (companion_of(game)->species) {
    case COMPANION_MOLE:
        return THING_MOLE;
    case COMPANION_JACKDAW:
        return THING_JACKDAW;
    case COMPANION_GLOW_WORM:
        return THING_GLOW_WORM;
    default:
        return THING_NONE;
    }
}

// How many exits the present companion has come through alive.
static inline int companion_floors(const Game *game) {
    return companion_of(game)->floors;
}

// Makes a companion with its feet where a body's are. Any that the party had goes home.
void companion_adopt(Game *game, int species, const Body *at);

// The party loses its companion, if that is of this kind. The thing is the caller's to remove.
void companion_forget(Game *game, ThingKind kind);

// The hooks that they all share.
bool companion_on_blow(Game *game, Thing *companion, Blow *blow);
void companion_on_end(Game *game, const Thing *was);
bool companion_on_exit(Game *game, Thing *companion, Player *player);

#define COMPANION_TRAITS (TRAIT_LIVING | TRAIT_CARRIED | TRAIT_FLEETING)
#define COMPANION_RULES                                                                            \
    .health = COMPANION_HEALTH, .on_blow = companion_on_blow, .on_end = companion_on_end,          \
    .on_exit = companion_on_exit
