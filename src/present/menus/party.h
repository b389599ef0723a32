// The title's cards, which show who each player will be, and with what.
#pragma once

#include "present/scene.h"

// From a top left corner to the right edge of the screen.
void party_draw(Canvas *canvas, const Scene *scene, int left, int top);
