// The gutter snail creeps along the roof until it is over where someone is heading, and lets
// fall a drop of something sour.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define CREEP_SPEED FIXED_RATIO(5, 8)
#define LEAD_TICKS 40 // the warning, and a drop of three tiles
#define AIM_TOLERANCE FIXED(4)

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 10,
    .rest_ticks = 60,
    .warn_event = EVENT_HISS,
    .strike_event = EVENT_SPIT,
};

static void think(Game *game, Thing *snail) {
    ai_run(game, snail, &cycle);
    if (ai_just_began(snail, AI_STRIKE)) {
        shot_fire(game, snail, THING_SOUR_DROP, 0, 0, SHOT_TICKS);
    }
    const bool hunts = ai_roost(game, snail) && snail->phase == AI_IDLE;
    const Player *player = hunts ? ai_see(game, snail, AI_FULL_SIGHT, 5) : NULL;
    if (!player || ai_dy(snail, player) < 0) {
        return;
    }
    ai_face(snail, &player->mover.body);
    if (ai_will_pass(snail, player, LEAD_TICKS, AIM_TOLERANCE)) {
        ai_warn(game, snail, &cycle, player);
    } else if (ai_layers(game, snail, snail->facing * FIXED(6), -TILE_SIZE / 2) & TILE_SOLID) {
        thing_launch(snail, snail->facing * CREEP_SPEED, 0);
    }
}

DEFINE_KIND(GUTTER_SNAIL) = {
    .text = {.name = "GUTTER SNAIL",
             .epitaph = "SLIMED BY A GUTTER SNAIL",
             .entry = "FOLLOWS YOU ALONG THE ROOF, AND DRIPS. LEAD IT OVER SOMETHING ELSE."},
    .rules = {.size_px = {12, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_PREY | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 50, .chapters = IN(GROTTOS)},
    .look = {.sprite = SPRITE_GUTTER_SNAIL, CREATURE_POSES, .frame_ticks = 14, .hangs = true},
};

DEFINE_KIND(SOUR_DROP) = {
    .text = {.name = "SOUR DROP", .epitaph = "DRIPPED ON BY A GUTTER SNAIL"},
    .rules = {.size_px = {4, 6}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_SOUR_DROP},
};
