// Draws the state, and changes none of it: the console may draw any number of
// frames between two ticks, and each peer shows a different player's camera.
#pragma once

#include "present/fx/fx.h"

// A frame takes no more than this. The console makes a batch of each change of texture.
#define VIEW_MAX_BATCHES 40

// Uploads the textures through SCRATCH_BYTES of scratch. In init() only.
void view_load(void *scratch);

void view_draw(const App *app, const Fx *fx);
