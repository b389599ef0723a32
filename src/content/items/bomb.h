// What other content needs in order to make a bomb, or to go off like one.
#pragma once

#include "content/define.h"

#define BOMB_FUSE_TICKS 120

typedef enum { BOMB_PLAIN, BOMB_TARRED, BOMB_STUCK } BombPhase;

// The state of whatever calls `bomb_burn`.
typedef struct {
    uint8_t lighter; // the number of the player who is to blame, or 0
} Fuse;
KIND_STATE(Fuse, fuse_of);

// Burns a tick of the fuse in a thing's `timer`, and at its end sets it off as a bomb.
void bomb_burn(Game *game, Thing *bomb);
