// Floor events: something out of the ordinary that holds for one whole floor.
#pragma once

#include "sim/thing.h"

typedef struct Game Game;

// `words_of_omen` in sim/words.h gives what each is called and how it is announced.
typedef enum {
    OMEN_NONE,
#define OMEN(name, chapters, title, announcement) OMEN_##name,
#include "sim/omens/omens.def"
    OMEN_KIND_COUNT
} OmenKind;

// It starts all zero on each floor.
typedef struct {
    uint8_t kind;
    uint8_t unused[7];
} Omen;

// Once the plan is made, before any chunk is painted or anything wakes.
void omen_choose(Game *game);
void omen_step(Game *game);

// May put something else in a slot. It must depend only on the omen and `luck`.
ThingKind omen_slot_kind(const Game *game, TileKind slot, uint32_t luck, ThingKind kind);
