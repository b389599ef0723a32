// A shop is a room whose chests are wares. Robbing one outlaws the whole party
// for the rest of the run: nothing is sold again, and every broker turns bailiff.
#pragma once

#include "sim/game.h"

// In the second `memo` of a ware that has been picked up. Only such a one can be
// stolen: nobody is blamed for what the wind or a creature sends out of the door.
#define WARE_HANDLED 1

bool shop_has_tile(const FloorPlan *plan, int x, int y);

// It rises with each chapter.
uint32_t shop_price(const Game *game, ThingKind ware);

// A player is at a ware, or holds it. If `asks`, they buy it if they can.
void shop_offer(Game *game, Player *player, Thing *ware, bool asks);

// Outlaws the party, unless the run is Calm. The cry goes up at this thing.
void shop_wronged(Game *game, const Thing *at);

// Notices wares that have left their shop.
void shop_step(Game *game);
