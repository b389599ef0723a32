// How a computer player gets about. It never searches: each step is read from the arena's route
// table.
#pragma once

#include "game/sim/game.h"

// Sets its next step toward a point, which is where a body's feet would be.
void route_choose(const Game *game, Computer *computer, const Mover *mover, Fixed x, Fixed y);

// The buttons that carry that out.
unsigned route_follow(const Game *game, Computer *computer, const Mover *mover);

static inline bool route_is_hopping(const Computer *computer) {
    return computer->hop.kind != HOP_NONE && computer->take_off == 0;
}
