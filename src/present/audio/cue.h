// Which effect an event makes, and how it reaches the players' ears.
#pragma once

#include "engine/sound/mixer.h"
#include "game/sim/game.h"
#include "sounds.h"

typedef enum {
    PRIORITY_TEXTURE, // footsteps and clatter
    PRIORITY_ACTION,  // what a player did
    PRIORITY_OUTCOME, // what came of it
    PRIORITY_DANGER,  // attacks and harm
    PRIORITY_WARNING, // harm that can still be avoided
    PRIORITY_STORY,   // a death, a floor, the end of a run
} Priority;

// A sound in the cave is at full volume this close to a player, and fades to
// nothing at its reach: a little past the edge of the screen, or twice that.
#define CUE_CLOSE_PX (4 * TILE_PX)
#define CUE_REACH_PX (20 * TILE_PX)

// A sound in the cave is heard from where the nearest player is, alive or not.
// With nobody there, as behind the title, it is not heard.
Cue cue_for_event(const Game *game, const Event *event);
