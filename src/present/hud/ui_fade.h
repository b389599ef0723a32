// Fades panels and notices that would hide a player or a danger.
#pragma once

#include "present/scene.h"

// Sets the canvas's `fade` for what will be drawn in a box of its window: by degrees as a
// living player nears the box, and at once if it would hide something that could attack.
// The caller sets it back to 0.
void ui_fade_to_action(Canvas *canvas, const Scene *scene, Box box);
