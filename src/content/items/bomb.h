// What other content needs in order to make a bomb, or to go off like one.
#pragma once

#include "content/define.h"

#define BOMB_FUSE_TICKS 120

typedef enum { BOMB_PLAIN, BOMB_TARRED, BOMB_STUCK } BombPhase;

// Burns a tick of the fuse in a thing's `timer`, and at its end sets it off as a bomb. Returns true
// if it has gone. The rock breaks only if a player is to blame.
bool bomb_burn(Game *game, Thing *bomb);
