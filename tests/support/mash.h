// Random input that gets about: each player holds a mix of buttons for a while, then changes it.
#pragma once

#include "engine/rng.h"
#include "game/sim/input.h"

static inline void mash(Rng *rng, Input inputs[MAX_PLAYERS]) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (rng_range(rng, 0, 10) == 0) {
            const uint32_t bits = rng_next(rng);
            const uint32_t rare = bits & bits >> 9 & bits >> 18;
            inputs[i] =
                (Input)((bits & (MOVE_JUMP | INPUT_WHIP)) | (bits >> 31 ? MOVE_LEFT : MOVE_RIGHT) |
                        (rare & (MOVE_UP | MOVE_DOWN | INPUT_BOMB | INPUT_ROPE)));
        }
    }
}
