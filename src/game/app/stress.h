// The netplay test: the heaviest scene that the game can make, held for as long
// as anyone watches. Four explorers, however many are playing, bore through
// four quarters of the Abyss and cross a corner of chunks together, among a full
// pool of things and chains of bombs. Pads steer, whip and throw, so that a
// wrong prediction has much to undo.
#pragma once

#include "game/sim/game.h"

typedef struct {
    struct {
        int8_t x_px, y_px;
    } steered[MAX_PLAYERS]; // how far each is from their course
    bool running;
} Stress;

void stress_start(Stress *stress, Game *game, uint32_t seed);

// Call it before each game_step(). It leaves in `inputs` only left, right, whip, bomb and rope.
void stress_step(Stress *stress, Game *game, Input inputs[MAX_PLAYERS]);
