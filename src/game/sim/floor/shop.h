// A shop is a room whose chests are wares. Robbing one outlaws the whole party
// for the rest of the run: nothing is sold again, and every broker turns bailiff.
#pragma once

#include "game/sim/game.h"

bool shop_has_tile(const FloorPlan *plan, int x, int y);

// It rises with each chapter.
uint32_t shop_price(const Game *game, ThingKind ware);

// The ware that a player would buy: the one that they hold, or else the nearest that they touch.
// NULL if there is none.
const Thing *shop_ware_at(const Game *game, const Player *player);

// Shows a player that ware. If `asks`, they buy it if they can, and it is put on or into their
// hands. With their hands full, a tool stays where it lies.
void shop_offer(Game *game, Player *player, bool asks);

// Outlaws the party, unless the run is Calm. The cry goes up at this thing.
void shop_wronged(Game *game, const Thing *at);

// Only a player in a shop can lift a ware, so that nobody steals by accident one that a blast has
// scattered. In Calm, where nobody would chase a thief, none can.
bool shop_allows_lifting(const Game *game, const Player *player);

// One tick of a ware. It keeps its price, wherever it lies, until it is bought or the party is
// outlawed, as they are if one of them carries or throws it out of the shop.
void shop_mind(Game *game, Thing *ware);
