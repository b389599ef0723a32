// A player's controls for one tick, after the stick and the button layout have
// been applied. All zero means "do nothing", which is what the console
// predicts at first and what it reports for a player who has gone.
#pragma once

#include "game/sim/player/mover.h"

#define MAX_PLAYERS 4

// The low bits are the mover's: MOVE_UP and so on.
enum {
    INPUT_WHIP = 1 << 6, // also picks up and throws
    INPUT_BOMB = 1 << 7,
    INPUT_ROPE = 1 << 8,
};

typedef uint16_t Input;
