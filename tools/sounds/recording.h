// Turns a WAV into an effect, or into a piece of music that loops.
#pragma once

#include "tools/sounds/compiled.h"

// It keeps its level, unless it is so loud that it could clip.
void recording_as_effect(const char *path, const char *name, Compiled *bank);

// It is cut into bars that fit the cart's memory, each fading into the next. It is turned down as
// far as it takes to leave room for effects.
void recording_as_piece(const char *path, const char *name, Compiled *bank);
