// What the creatures that punish a frontal whip share. On seeing a player, one stops, sounds a
// warning and raises its guard, which it can keep up for two seconds. A whip on the guard does
// nothing, and once the guard is fully up it brings on the strike. The guard is slow to turn round,
// and is down during the rest. Stomps, blasts and anything thrown get past it.
#pragma once

#include "content/define.h"
#include "game/sim/things/ai.h"

// The state of such a creature.
typedef struct {
    uint8_t provoker;      // the number of the player who whipped it, until it strikes; or 0
    uint8_t turning_ticks; // for which a player has been behind it
} Guard;
KIND_STATE(Guard, guard_of);

// Runs a cycle that has no `warn_ticks`, and paces while idle. On the tick that it strikes, returns
// whoever whipped it; otherwise NULL.
Player *guard_run(Game *game, Thing *guard, const AiCycle *cycle, Fixed walk_speed);

// Its `on_blow`.
bool guard_on_blow(Game *game, Thing *guard, Blow *blow);

// A box that reaches out in front of it.
Box guard_front(const Thing *guard, Fixed reach);
