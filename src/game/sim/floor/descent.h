// The Abyss's score, and the collapse that follows the party down its caves.
//
// The floor's clock says how far along the critical path the collapse has got, so whatever spends
// time brings it nearer. Its edge is a level line, which stays above all of the path that is still
// ahead. This only moves the line: what happens above it is up to the content.
#pragma once

#include "game/sim/game.h"

#define METRES_A_FLOOR 250

// The collapse starts this many rooms short of the entrance.
#define COLLAPSE_HEAD_START_ROOMS 2

// Nearer than this, it rumbles and the HUD turns red.
#define COLLAPSE_WARNING_PX (12 * TILE_PX)

// What the clock has on a floor of caves. Deeper floors allow less for each room.
int descent_usual_ticks(const FloorPlan *plan);

// Each tick of play, on any floor.
void descent_step(Game *game);

// A floor of caves is METRES_A_FLOOR deep from its entrance to its exit.
static inline int descent_metres_in(const FloorPlan *plan, int rows) {
    return rows * METRES_A_FLOOR / (plan->exit_y - plan->entrance_y);
}

// The score of a run in the Abyss.
static inline uint32_t descent_metres(const Game *game) {
    return (game->run.floor - 1U) * METRES_A_FLOOR + game->descent.metres;
}

// How far the edge of the collapse is above a body's head, in pixels. Negative inside it.
static inline int descent_lead_px(const Game *game, const Body *body) {
    return fixed_floor(body_box(body).top) - game->descent.collapse_y_px;
}

static inline bool descent_is_collapsing(const Game *game) {
    return game->descent.collapse_y_px > 0;
}
