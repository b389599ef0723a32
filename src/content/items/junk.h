// What a trap or a boss may take away from the players: nothing that was bought, or is needed.
#pragma once

#include "content/define.h"

static inline bool thing_is_loose_junk(const Thing *thing) {
    switch (thing->kind) {
    case THING_ROCK:
    case THING_POT:
    case THING_BODY:
    case THING_BOMB:
    case THING_POWDER_KEG:
    case THING_OIL_FLASK:
    case THING_WATER_BUTT:
        return !thing->holder && !thing->for_sale;
    default:
        return false;
    }
}
