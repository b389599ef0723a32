// The glow grub plods along, and turns at walls and edges. It rears up and nips at anyone who
// stands in front of it.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define SPEED FIXED_RATIO(3, 8)
#define NIP_SPEED FIXED(1)

static const AiCycle cycle = {
    .warn_ticks = 40,
    .strike_ticks = 14,
    .rest_ticks = 50,
    .warn_event = EVENT_HISS,
};

static void think(Game *game, Thing *grub) {
    ai_run(game, grub, &cycle);
    if (grub->phase == AI_STRIKE) {
        ai_advance(game, grub, NIP_SPEED);
        return;
    }
    ai_pace(game, grub, SPEED);
    const Player *player = ai_spot(game, grub, 1, 1);
    if (player && int_sign(ai_dx(grub, player)) == grub->facing) {
        ai_warn(game, grub, &cycle, player);
    }
}

DEFINE_KIND(GRUB) = {
    .text = {.name = "GLOW GRUB",
             .epitaph = "NIBBLED BY A GLOW GRUB",
             .entry = "PLODS TO THE EDGE, THINKS BETTER OF IT, AND PLODS BACK."},
    .rules = {.size_px = {12, 9},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_PREY,
              .think = think},
    .spawns = {.where = SPAWN_ON_GROUND | SPAWN_IN_STRESS,
               .weight = 50,
               .chapters = IN(MINES) | IN(TEMPLE)},
    .look = {.sprite = SPRITE_GRUB, CREATURE_POSES, .frame_ticks = 8},
};
