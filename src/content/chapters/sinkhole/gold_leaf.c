// Gold leaf hangs on the rising air. It is worth little, but adds to a faller's streak.
#include "content/chapters/sinkhole/updraft.h"

static void settle(Game *game, Thing *leaf) {
    (void)game;
    leaf->resting = true;
}

static void on_collect(Game *game, const Thing *leaf, Player *player) {
    (void)leaf;
    updraft_extend_streak(game, player);
}

DEFINE_KIND(GOLD_LEAF) = {
    .text = {.name = "GOLD LEAF",
             .entry = "EACH PAYS MORE THAN THE LAST, UNTIL YOU BRAKE OR LAND."},
    .rules = {.size_px = {14, 10},
              .gold = 50,
              .traits = TRAIT_COLLECTED | TRAIT_FLIES,
              .on_spawn = settle,
              .on_collect = on_collect},
    .look = {.sprite = SPRITE_GOLD_LEAF, .poses = {4}, .frame_ticks = 7},
};
