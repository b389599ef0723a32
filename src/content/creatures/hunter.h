// What the pursuers share. One leaves its ledge to follow its quarry: the nearest player, unless
// something with TRAIT_PREY is nearer. So a thrown body buys time. It hunts only while a player is
// in sight, and stops to rest when it has eaten.
#pragma once

#include "content/define.h"
#include "game/sim/things/ai.h"

// Where its quarry will be in so many ticks, relative to its own feet.
typedef struct {
    Fixed dx, dy;
    bool found;
} Quarry;

Quarry hunter_quarry(Game *game, const Thing *hunter, int lead_ticks);

// `ai_run`; and then it warns if it is idle and sees a quarry, or eats any prey that it touches.
void hunter_run(Game *game, Thing *hunter, const AiCycle *cycle);

// Runs after a quarry, over edges, and hops at walls. Its speed changes by `grip` a tick.
void hunter_chase(Thing *hunter, Quarry quarry, Fixed speed, Fixed grip);

// The nearest prey within this reach, if no rock is between; or NULL.
Thing *hunter_find_prey(Game *game, const Thing *hunter, Fixed reach_x, Fixed reach_y);

// Kills or swallows any prey that it touches. Returns true if there was some.
bool hunter_feed(Game *game, Thing *hunter);
