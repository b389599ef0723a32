// From the console's pads to the game's inputs. The stick counts as the d-pad, and a slight lean
// walks. New presses are found from the state's own copy of the last tick's buttons, so they roll
// back with it.
#pragma once

#include "app/app.h"

// Updates `app->buttons`, and gives each player's new presses and game input.
void pads_read(App *app, const Pad pads[MAX_PLAYERS], unsigned pressed[MAX_PLAYERS],
               Input inputs[MAX_PLAYERS]);
