// What the game tells the players as they go.
#pragma once

#include "present/scene.h"

// On each pane's notices: the exit's countdown, deaths, floor events, signs, captions and the
// chapter's name.
void notices_draw(Canvas *canvas, const Scene *scene);
