// A shop is a room whose chests are wares. Robbing one outlaws the whole party: every keeper who
// sees them turns bailiff, and another waits at each exit. That fades, or can be paid off.
#pragma once

#include "content/define.h"

#define WANTED_FLOORS 2 // after that of a robbery, and as many more for each bailiff killed
#define MOST_WANTED_FLOORS 6

typedef struct {
    bool outlawed;
    uint8_t floors_wanted; // after this one
    // These are for this floor only.
    bool roused;   // its keeper has turned, so its wares are there for the taking
    bool pardoned; // the fine has been paid, so its bailiffs go home
} Shops;
FEATURE_STATE(Shops, shops_of, SHOP);

// A bailiff's `phase`.
typedef enum {
    BAILIFF_WAITING,
    BAILIFF_GLARING,
    BAILIFF_CHASING,
    BAILIFF_WINDED,
    BAILIFF_AIMING,
    BAILIFF_SURFACING,
} BailiffPhase;

bool shop_has_tile(const FloorPlan *plan, int x, int y);

// Who keeps this floor's shop: one of the kinds with TRAIT_SELLS.
ThingKind shop_keeper(const FloorPlan *plan);

// Outlaws the party, unless the run is Calm. The cry goes up at this thing.
void shop_wronged(Game *game, const Thing *at);
