// The glow grub plods along, and turns at walls and edges.
#include "content/define.h"
#include "game/sim/things/ai_senses.h"

#define SPEED FIXED_RATIO(3, 8)

static void think(Game *game, Thing *grub) {
    ai_patrol(game, grub, SPEED, true);
}

DEFINE_KIND(GRUB) = {
    .text = {.name = "GLOW GRUB",
             .epitaph = "NIBBLED BY A GLOW GRUB",
             .entry = "PLODS TO THE EDGE, THINKS BETTER OF IT, AND PLODS BACK."},
    .rules = {.size_px = {12, 9}, .health = 1, .damage = 1, .traits = CREATURE, .think = think},
    .spawns = {.where = SPAWN_ON_GROUND | SPAWN_IN_STRESS, .weight = 50, .chapters = IN(MINES)},
    .look = {.sprite = SPRITE_GRUB_WALK, .poses = {4}, .frame_ticks = 8},
};
