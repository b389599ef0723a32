// What a player is told to press just now: at the exit, in a shop, as a ghost, and for each move
// until they have used it once. An advised press does what it says, and never angers a shopkeeper.
#pragma once

#include "present/scene.h"

// Either line may be empty.
typedef struct {
    Line heading;
    Tint tint;   // the heading's
    Line action; // a sentence, as sentence.h describes
} Advice;

// Both lines must be empty. `view` is the part of the floor that the player can see, in pixels.
void advice_for(Advice *advice, const Scene *scene, int player, Box view);
