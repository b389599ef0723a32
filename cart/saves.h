// The part of update() that differs between peers: it calls the console, by who
// is local and what they have saved, and leaves memory alone.
#pragma once

#include "app/app.h"

// Writes the deeds that are due, and silences what has just been switched off.
void saves_step(const App *app);

// False if a local player has switched off the kind of sound that this channel plays.
bool saves_allow_channel(const App *app, int channel);
