// A ware is a thing that is `for_sale`. Who sells it, and what comes of stealing it, is up to the
// content: see the hooks in game/sim/feature.h.
#pragma once

#include "game/sim/game.h"

// It rises with each chapter.
uint32_t ware_price(const Game *game, ThingKind kind);

// The gold that a kind gives here, which rises just as prices do.
uint32_t treasure_value(const Game *game, ThingKind kind);

// The ware that a player would buy: the one that they hold, or else the nearest that they touch.
// NULL if there is none.
const Thing *ware_at(const Game *game, const Player *player);
