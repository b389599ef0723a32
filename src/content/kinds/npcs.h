// The behaviours that npcs.def names.
#pragma once

#include "content/define.h"

// These are also his poses.
typedef enum {
    BAILIFF_WAITING,
    BAILIFF_GLARING,
    BAILIFF_CHASING,
    BAILIFF_AIMING,
    BAILIFF_SURFACING,
} BailiffPhase;

typedef enum { STRAY_WAITING, STRAY_CALLING, STRAY_CARRIED } StrayPose;

#define OWL_COUNT (THING_OWL_OF_GOLD - THING_OWL_OF_CLAY + 1)

// The apprentice is safe, and this player has the thanks.
void stray_rescue(Game *game, Thing *stray, Player *player);

// The shrine that this floor has, or THING_NONE.
ThingKind owl_of_floor(const Game *game);

static inline bool owl_is_content(const Game *game, ThingKind owl) {
    return game->npcs.owls_pleased > (int)owl - THING_OWL_OF_CLAY;
}
