// Turns a game event into a request for a sound effect, with its priority, volume and pan.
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

// A sound that has a place is at full volume this close to a player, and fades to
// nothing at its reach: a little past the edge of the screen, or twice that.
#define CUE_CLOSE_PX (4 * TILE_PX)
#define CUE_REACH_PX (20 * TILE_PX)

// A sound that has a place is heard from where the nearest player is, alive or not.
// With nobody there, as behind the title, it is not heard.
Cue cue_for_event(const Game *game, const Event *event);
