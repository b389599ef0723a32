// Draws the state, and changes none of it: the console may draw any number of
// frames between two ticks, and each peer shows a different player's camera.
#pragma once

#include "fx/fx.h"

// Uploads the textures through SCRATCH_BYTES of scratch. In init() only.
void view_load(void *scratch);

void view_draw(const App *app, const Fx *fx);
