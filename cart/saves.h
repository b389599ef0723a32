// The part of update() that differs between peers: the calls to the console that depend on who is
// local and what they have saved.
#pragma once

#include "game/app/app.h"

// Resumes the saved run, if a player has asked to. This is the one way by which a save reaches
// the state, and it does nothing unless every player is local.
void saves_continue(App *app);

// Writes any changes that are due to be saved, and stops any sound that has just been switched off.
void saves_step(const App *app);

// False if a local player has switched off the kind of sound that this channel plays.
bool saves_allow_channel(const App *app, int channel);
