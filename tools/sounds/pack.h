// Encodes a finished track as a clip (present/audio/clip.h has the format).
#pragma once

#include "tools/sounds/track.h"

#include <glib.h>

// Appends the clip to `rom`, and replaces the track's samples with those that
// the cart will decode, so that later measurements are of what is played.
void pack_clip(Track *track, GByteArray *rom);
