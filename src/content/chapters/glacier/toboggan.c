// The toboggan flops on its belly and slides at its quarry, faster than anyone runs and under any
// whip. It is slow to turn, so it overshoots, and bowls over whatever it meets.
#include "content/creatures/hunter.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define SLIDE_SPEED FIXED(4)
#define GRIP FIXED_RATIO(1, 8)

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 140,
    .rest_ticks = 100,
    .warn_event = EVENT_ALARM,
    .strike_event = EVENT_WHOOSH,
};

static void think(Game *game, Thing *toboggan) {
    hunter_run(game, toboggan, &cycle);
    if (toboggan->phase == AI_STRIKE) {
        hunter_chase(toboggan, hunter_quarry(game, toboggan, 0), SLIDE_SPEED, GRIP);
        ai_trample(game, toboggan);
    } else {
        ai_pace(game, toboggan, WALK_SPEED);
    }
}

DEFINE_KIND(TOBOGGAN) = {
    .text = {.name = "TOBOGGAN",
             .epitaph = "UPENDED BY A TOBOGGAN",
             .entry = "SLIDES UNDER ANY WHIP. JUMP IT, AND LET IT FIND OUT WHAT WAS BEHIND YOU."},
    .rules = {.size_px = {14, 9},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_TOBOGGAN, CREATURE_POSES, .frame_ticks = 5},
};
