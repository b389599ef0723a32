// The title, the seed editor, pause, the recap, and the dark between floors.
#pragma once

#include "view/scene.h"

// Fades the world out and in round a change of floor, and fills the wait.
void screens_paint_transition(Canvas *canvas, const Scene *scene);

// Whichever menu is open, if any.
void screens_paint_menu(Canvas *canvas, const Scene *scene);
