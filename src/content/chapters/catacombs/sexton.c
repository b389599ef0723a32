// The sexton howls, and scrambles after its quarry. It climbs any wall, and shrugs off a knock.
#include "content/creatures/hunter.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define RUN_SPEED FIXED(3)
#define CLIMB_SPEED FIXED(2)
#define GRIP FIXED_RATIO(1, 4)

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 200,
    .rest_ticks = 100,
    .warn_event = EVENT_GROWL,
};

static void think(Game *game, Thing *sexton) {
    hunter_run(game, sexton, &cycle);
    if (sexton->phase != AI_STRIKE) {
        ai_pace(game, sexton, WALK_SPEED);
        return;
    }
    const Quarry quarry = hunter_quarry(game, sexton, 0);
    if ((sexton->hits & BODY_HIT_WALL) && quarry.dx * sexton->facing > 0) {
        thing_launch(sexton, sexton->facing * FIXED(1), -CLIMB_SPEED);
        sexton->pose = LOOK_MOVING;
    } else {
        hunter_chase(sexton, quarry, RUN_SPEED, GRIP);
    }
}

DEFINE_KIND(SEXTON) = {
    .text = {.name = "SEXTON",
             .epitaph = "MEASURED UP BY A SEXTON",
             .entry = "CLIMBS WALLS, AND A LASH DOES NOT STOP IT. IT CANNOT PASS A BODY."},
    .rules = {.size_px = {10, 14},
              .health = 2,
              .damage = 2,
              .traits = CREATURE | TRAIT_HEAVY,
              .think = think},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_SEXTON, CREATURE_POSES, .frame_ticks = 4},
};
