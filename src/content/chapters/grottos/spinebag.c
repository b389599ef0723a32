// The spinebag answers a whip with a volley of spines, which a crouch goes under. It is then bald.
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(1, 4)
#define SPINE_SPEED FIXED(4)
#define SPINE_TICKS 20
#define SPINE_RISE FIXED(3) // from its middle

static const AiCycle cycle = {
    .strike_ticks = 14,
    .rest_ticks = 120,
    .warn_event = EVENT_HISS,
    .strike_event = EVENT_SPIT,
};

static void think(Game *game, Thing *spinebag) {
    if (!guard_run(game, spinebag, &cycle, WALK_SPEED)) {
        return;
    }
    for (int i = 0; i < 3; i++) {
        Thing *spine = shot_fire(game, spinebag, THING_SPINE, spinebag->facing * SPINE_SPEED,
                                 -i * FIXED(1), SPINE_TICKS);
        if (spine) {
            body_shift_y(&spine->body, &game->terrain, -SPINE_RISE);
        }
    }
}

DEFINE_KIND(SPINEBAG) = {
    .text = {.name = "SPINEBAG",
             .epitaph = "PUNCTURED BY A SPINEBAG",
             .entry =
                 "ANSWERS A WHIP WITH SPINES. WHIP FROM A CROUCH, AND AGAIN WHILE IT IS BALD."},
    .rules = {.size_px = {12, 12},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_SPIKY,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 11, .chapters = IN(GROTTOS)},
    .look = {.sprite = SPRITE_SPINEBAG, CREATURE_POSES, .frame_ticks = 6},
};

DEFINE_KIND(SPINE) = {
    .text = {.name = "SPINE", .epitaph = "PINCUSHIONED BY A SPINEBAG"},
    .rules = {.size_px = {6, 2}, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_SPINE},
};
