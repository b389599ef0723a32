// The part of update() that differs between peers: it calls the console, by who is local and what
// they have saved.
#pragma once

#include "game/app/app.h"

// Takes up the saved run, if a player has asked to. This is the one way by which a save reaches
// the state, and it does nothing unless every player is local.
void saves_continue(App *app);

// Writes the delta that is due, and silences what has just been switched off.
void saves_step(const App *app);

// False if a local player has switched off the kind of sound that this channel plays.
bool saves_allow_channel(const App *app, int channel);
