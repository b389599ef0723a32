#include "content/define.h"

DEFINE_KIND(IDOL) = {
    .text = {.name = "OWL IDOL",
             .epitaph = "STRUCK BY AN IDOL",
             .entry = "WORTH A FORTUNE AT THE EXIT. ITS ALTAR MINDS BEING ROBBED."},
    .rules = {.size_px = {10, 14}, .damage = 1, .gold = 5000, .traits = LOOSE | TRAIT_FIREPROOF},
    .look = {.sprite = SPRITE_IDOL, .glints = true},
};
