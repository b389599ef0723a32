// The mover on ladders, ropes and ledges. Only `mover_step` calls these.
#pragma once

#include "game/sim/player/mover.h"

static inline unsigned mover_layers_at_height(const Mover *mover, const TileMap *map,
                                              Fixed height) {
    return tilemap_layers(map, mover_column(mover), tile_containing(mover->body.y - height));
}

static inline void mover_let_go(Mover *mover) {
    mover->mode = MOVER_ON_FOOT;
    mover->body.grounded = false;
    mover->coyote_ticks = 0;
    mover->rising = false;
}

// Each takes hold, and returns true, if there is something in reach and room to hang.
bool mover_grab_ladder(Mover *mover, const Terrain *terrain, unsigned buttons, const Box *rope);
bool mover_hang_from(Mover *mover, const Terrain *terrain, int ledge_x, int ledge_y, int facing);

// True while a climber has a ladder or a rope to hold.
bool mover_holds_ladder(const Mover *mover, const TileMap *map, const Box *rope);

// One tick of climbing, which may end at the top or the bottom.
void mover_climb(Mover *mover, const Terrain *terrain, unsigned buttons, const Box *rope);
