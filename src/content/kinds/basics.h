// The behaviours that basics.def names.
#pragma once

#include "content/define.h"

#define BOMB_FUSE_TICKS 120
#define ROPE_TILES 8

typedef enum { BOMB_PLAIN, BOMB_TARRED, BOMB_STUCK } BombPhase;

enum { BOMB_LIGHTER }; // in `memo`: the number of the player who is to blame

// Burns a tick of the fuse in a thing's `timer`, and at its end sets it off as a bomb.
void bomb_burn(Game *game, Thing *bomb);

// The box in which a hanging rope can be climbed.
Box rope_box(const Thing *rope);
// Sends a new rope up, or lets it down from where it is.
void rope_launch(Thing *rope, bool upward);
