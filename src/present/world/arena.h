// Draws the parts of a boss fight that are not things.
#pragma once

#include "present/scene.h"

LayerDrawer arena_draw_behind; // the grille over a shut exit, and a hanging boss's chain

// The boss's name and health, at the foot of the screen.
void arena_draw_health(Canvas *canvas, const Scene *scene);
