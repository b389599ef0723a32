// The bellows bat hovers just out of reach, fills its cheeks, and blows people
// along the ground. The gust does no harm of its own, and passes over a crouch.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define FLY_SPEED FIXED(1)
#define STAND_OFF (3 * TILE_SIZE)
#define HEAD_HEIGHT FIXED(5) // above a player's middle
#define AIM_TOLERANCE FIXED(2)
#define GUST_SPEED FIXED(2)
#define GUST_TICKS 44

static const AiCycle cycle = {
    .warn_ticks = 40,
    .strike_ticks = 16,
    .rest_ticks = 80,
    .warn_event = EVENT_HISS,
    .strike_event = EVENT_WHOOSH,
};

static void take_position(Game *game, Thing *bat, const Player *player) {
    ai_face(bat, &player->mover.body);
    const Fixed dx = ai_dx(bat, player) - bat->facing * STAND_OFF;
    const Fixed dy = ai_dy(bat, player) - HEAD_HEIGHT;
    ai_steer(bat, dx, dy, FLY_SPEED);
    if (int_abs(dy) <= AIM_TOLERANCE) {
        ai_warn(game, bat, &cycle, player);
    }
}

static void think(Game *game, Thing *bat) {
    ai_run(game, bat, &cycle);
    if (ai_just_began(bat, AI_STRIKE)) {
        shot_fire(game, bat, THING_COLD_GUST, bat->facing * GUST_SPEED, 0, GUST_TICKS);
    }
    if (bat->phase != AI_IDLE) {
        body_launch(&bat->body, 0, 0);
        return;
    }
    const Player *player = ai_see(game, bat, 6, 5);
    if (player) {
        take_position(game, bat, player);
    } else {
        ai_roost(game, bat);
    }
    if (bat->phase == AI_IDLE && !bat->resting) {
        bat->pose = LOOK_MOVING;
    }
}

static bool sweep_along(Game *game, Thing *gust, Player *player) {
    if (player->mover.mode == MOVER_ON_FOOT &&
        box_overlaps(harm_player_box(player), body_box(&gust->body))) {
        body_shift_x(&player->mover.body, &game->terrain, gust->body.vx);
    }
    return true;
}

DEFINE_KIND(BELLOWS_BAT) = {
    .text = {.name = "BELLOWS BAT",
             .epitaph = "NIPPED BY A BELLOWS BAT",
             .entry = "ITS BREATH IS HARMLESS. THE DROP BEHIND YOU IS NOT. DUCK."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_PREY | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 40, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_BELLOWS_BAT, CREATURE_POSES, .frame_ticks = 6, .hangs = true},
};

DEFINE_KIND(COLD_GUST) = {
    .text = {.name = "COLD GUST"},
    .rules = {.size_px = {8, 6},
              .traits = (SHOT & ~TRAIT_MISSILE) | TRAIT_FLIES,
              .on_touch = sweep_along},
    .look = {.sprite = SPRITE_COLD_GUST, .poses = {2}, .frame_ticks = 4},
};
