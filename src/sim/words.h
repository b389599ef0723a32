// What things are called. Words are long, so they stay in the ROM until they are shown.
#pragma once

#include "sim/omens/omen.h"
#include "sim/player.h"

// All in capitals, and each ends with a zero.
typedef struct {
    char name[24];
    char epitaph[40]; // for a player whom it kills
    char entry[96];   // for the journal; a kind with none is left out of it
    char id[24];      // its name in the source, which a save can go by when kinds are renumbered
} Words;

// The bank has one for each Cause, so those of the kinds follow CAUSE_THING.
void words_of_cause(int cause, Words *words);

static inline void words_of_thing(ThingKind kind, Words *words) {
    words_of_cause(CAUSE_THING + (int)kind, words);
}

// The omens follow the kinds. An omen's `entry` is its announcement.
#define WORDS_OF_OMENS (CAUSE_THING + (int)THING_KIND_COUNT)

static inline void words_of_omen(OmenKind kind, Words *words) {
    words_of_cause(WORDS_OF_OMENS + (int)kind, words);
}
