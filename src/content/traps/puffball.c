// The puffball swells under a weight, and then throws it at the roof.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define TOSS_SPEED FIXED_RATIO(15, 2) // five tiles up, which is safe to fall back from

static const AiCycle cycle = {
    .warn_ticks = 20,
    .strike_ticks = 12,
    .rest_ticks = 90,
    .warn_event = EVENT_HISS,
    .strike_event = EVENT_SPRING,
};

static void think(Game *game, Thing *ball) {
    const Box top = box_grown(body_box(&ball->body), FIXED(2), FIXED(2));
    if (trap_run(game, ball, &cycle, TRAP_ON_FLOOR, top) && ai_just_began(ball, AI_STRIKE)) {
        trap_toss(game, top, TOSS_SPEED);
    }
}

DEFINE_KIND(PUFFBALL) = {
    .text = {.name = "PUFFBALL",
             .entry = "THROWS WHATEVER STOPS ON IT FIVE TILES UP. LIT BOMBS TOO."},
    .rules = {.size_px = {12, 8},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 12,
               .chapters = IN(GROTTOS) | IN(GLACIER) | IN(SINKHOLE) | IN(NEST)},
    .look = {.sprite = SPRITE_PUFFBALL, .poses = {1, 1, 0, 1}},
};
