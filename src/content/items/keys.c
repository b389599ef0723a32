#include "content/define.h"

// These three are in the order of the gates that they open.
DEFINE_KIND(KEY_1) = {
    .text = {.name = "KEY", .entry = "OPENS THE GATE OF ITS COLOUR, FOR THE WHOLE PARTY."},
    .rules = {.size_px = {14, 14}, .worth = WORTH_VITAL, .traits = TRAIT_COLLECTED | TRAIT_FIXED},
    .look = {.sprite = SPRITE_KEY},
};

DEFINE_KIND(KEY_2) = {
    .text = {.name = "KEY"},
    .rules = {.size_px = {14, 14}, .worth = WORTH_VITAL, .traits = TRAIT_COLLECTED | TRAIT_FIXED},
    .look = {.sprite = SPRITE_KEY, .frame = 1},
};
