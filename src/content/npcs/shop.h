// A shop is a room whose chests are wares. Robbing one outlaws the whole party
// for the rest of the run: nothing is sold again, and every broker turns bailiff.
#pragma once

#include "content/define.h"

typedef struct {
    bool outlawed;
} Shops;
FEATURE_STATE(Shops, shops_of, SHOP);

// A bailiff's `phase`, which is also his pose.
typedef enum {
    BAILIFF_WAITING,
    BAILIFF_GLARING,
    BAILIFF_CHASING,
    BAILIFF_AIMING,
    BAILIFF_SURFACING,
} BailiffPhase;

bool shop_has_tile(const FloorPlan *plan, int x, int y);

// Outlaws the party, unless the run is Calm. The cry goes up at this thing.
void shop_wronged(Game *game, const Thing *at);
