// The sounds and music that belong to particular things and chapters.
#pragma once

#include "sounds.h"

#include <stdint.h>

// SOUND_NONE where a kind of thing makes the event's usual sound.
typedef struct {
    uint8_t broken, collected;
} ThingSounds;

ThingSounds thing_sounds_of(int kind);
Piece chapter_piece(int chapter);
