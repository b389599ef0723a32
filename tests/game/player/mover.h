// A mover on a drawn terrain, with at most one lift.
#pragma once

#include "game/sim/player/mover.h"
#include "tests/support/picture.h"
#include "tests/support/testing.h"

static Terrain *terrain;
static Mover mover;
static uint32_t now;
static const Lift *lift;

// Stands the mover in the tile marked P.
static inline void start(const char *text) {
    int x = 0;
    int y = 0;
    picture_find(picture_read(text), 'P', &x, &y);
    terrain = picture_terrain(text);
    mover = mover_standing(tile_middle(x), tile_start(y + 1));
    lift = NULL;
    now = 0;
}

static inline void move_lift(void) {
    terrain->lift_count = lift != NULL;
    if (lift) {
        terrain->lifts[0] = lift_pose(lift, ++now);
    }
}

// Returns everything that happened.
static inline unsigned hold(unsigned buttons, int ticks) {
    unsigned happened = 0;
    for (int i = 0; i < ticks; i++) {
        move_lift();
        happened |= mover_step(&mover, terrain, buttons, NULL);
        assert_true(body_fits(body_box(&mover.body), terrain));
    }
    return happened;
}
