// What a player is told to press just now: at the exit, in a shop, as a ghost, and for each move
// until they have used it once. A press that is advised does what is said, and is never a crime.
#pragma once

#include "present/scene.h"
#include "present/text.h"

// Either line may be empty.
typedef struct {
    Text heading;
    Tint tint;   // the heading's
    Text action; // a sentence, as sentence.h describes
} Advice;

// `view` is the part of the floor that the player can see, in pixels.
void advice_for(Advice *advice, const Scene *scene, int player, Box view);
