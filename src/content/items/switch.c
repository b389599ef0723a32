// A lever is drawn thrown once `touch_collect` has set its `phase`.
#include "content/define.h"
#include "content/kinds/basics.h"

static void switch_think(Game *game, Thing *lever) {
    (void)game;
    lever->pose = lever->phase;
}

// `phase` is 1 once it has been thrown.
DEFINE_KIND(SWITCH) = {
    .text = {.name = "LEVER", .entry = "FREES A GATE SOMEWHERE AHEAD."},
    .rules = {.size_px = {14, 14},
              .worth = WORTH_VITAL,
              .traits = TRAIT_COLLECTED | TRAIT_FIXED,
              .think = switch_think},
    .look = {.sprite = SPRITE_LEVER, .poses = {1, 1}},
};
