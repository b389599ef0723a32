// A thing with TRAIT_CLIMBABLE is the hook of a rope. The rope is `phase` tiles long, counting the
// one that the hook is in.
#pragma once

#include "game/sim/things/thing.h"

#define CLIMBABLE_MOST_TILES 8

static inline int climbable_top_row(const Thing *hook) {
    return tile_containing(body_box(&hook->body).top);
}

// The box in which it can be climbed.
static inline Box climbable_box(const Thing *hook) {
    const int column = tile_containing(hook->body.x);
    const int row = climbable_top_row(hook);
    return (Box){tile_start(column), tile_start(row), tile_start(column + 1),
                 tile_start(row + hook->phase)};
}
