// What happens when a living player touches a thing: collecting, stomping, being bitten.
#pragma once

#include "game/sim/game.h"

void touch_things(Game *game, Player *player, Input pressed);

// True if a player who overlaps a thing has come down on top of it.
bool touch_comes_down_on(const Player *player, const Body *other);

static inline bool touch_is_stomp(const Player *player, const Thing *thing) {
    return touch_comes_down_on(player, &thing->body);
}

// Adds to health, bombs or ropes, up to their limit.
void touch_supply(uint8_t *supply, int amount);

// Gives a player what a thing is worth, and removes it.
void touch_collect(Game *game, Player *player, Thing *thing);
