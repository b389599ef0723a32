// The messages that are shown during play.
#pragma once

#include "present/scene.h"

// In each pane: the exit's countdown, deaths, floor events, signs, captions and the chapter's name.
void notices_draw(Canvas *canvas, const Scene *scene);
