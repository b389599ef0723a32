// What the game tells the players as they go.
#pragma once

#include "view/scene.h"

// On each pane's board: the exit's countdown, deaths, omens, signs, captions and the chapter's
// name.
void notices_paint(Canvas *canvas, const Scene *scene);
