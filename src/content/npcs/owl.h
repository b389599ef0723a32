// The secret chain. Four shrines each want something, and say where the next
// one is. Each stands on every floor of its chapter until it is content, so
// long as the one before it was.
#pragma once

#include "content/define.h"

#define OWL_COUNT 4

typedef struct {
    uint8_t pleased; // how far the chain has been followed
} Owls;
FEATURE_STATE(Owls, owls_of, OWLS);

// The shrine that this floor has, or THING_NONE.
ThingKind owl_of_floor(const Game *game);

bool owl_is_content(const Game *game, ThingKind owl);
