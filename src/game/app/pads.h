// From the console's pads to the game's inputs. The stick counts as the d-pad, and a slight lean
// walks. New presses are found from the state's own copy of the last tick's buttons, so they roll
// back with it.
#pragma once

#include "game/app/app.h"

// In a menu, a direction that is held acts again after the first of these, and then at the second.
#define REPEAT_DELAY_TICKS 20
#define REPEAT_TICKS 5

// Updates `app->buttons`, and gives each player's new presses, or repeats, and game input.
void pads_read(App *app, const Pad pads[MAX_PLAYERS], unsigned pressed[MAX_PLAYERS],
               Input inputs[MAX_PLAYERS]);
