// The behaviours that basics.def names.
#pragma once

#include "sim/thing_kinds.h"

Think bomb_think, rope_think, switch_think;

#define BOMB_FUSE_TICKS 120
#define ROPE_TILES 8

typedef enum { BOMB_PLAIN, BOMB_TARRED, BOMB_STUCK } BombPhase;

// Burns a tick of the fuse in a thing's `timer`, and at its end sets it off as a bomb.
void bomb_burn(Game *game, Thing *bomb);

// The box in which a hanging rope can be climbed.
Box rope_box(const Thing *rope);
// Sends a new rope up, or lets it down from where it is.
void rope_launch(Thing *rope, bool upward);

// Removes a thing with a blast that reaches this many tiles, 3 at most. If any
// of that is asleep it does nothing and returns false: try again next tick.
bool bomb_explode(Game *game, Thing *thing, int tiles);
