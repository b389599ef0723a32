// The sun eye opens, fixes on a spot, and looses a slow bolt at it. A whip
// sends the bolt back the way that it came.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WARN_TICKS 45
#define FIRE_TICKS 14
#define REST_TICKS 100
#define BOLT_SPEED FIXED_RATIO(3, 2)

enum { BOLT_VX, BOLT_VY }; // in `memo`; sleep makes it forget them

static void take_aim(Thing *eye, const Player *player) {
    const Fixed dx = ai_dx(eye, player);
    const Fixed dy = ai_dy(eye, player);
    const Fixed length = int_max(FIXED(1), int_max(int_abs(dx), int_abs(dy)));
    eye->memo[BOLT_VX] = (int16_t)(dx * BOLT_SPEED / length);
    eye->memo[BOLT_VY] = (int16_t)(dy * BOLT_SPEED / length);
}

static void think(Game *game, Thing *eye) {
    if (ai_run(eye, FIRE_TICKS, REST_TICKS) == STAGE_STRIKE &&
        (eye->memo[BOLT_VX] | eye->memo[BOLT_VY])) {
        shot_fire(game, eye, THING_SUN_BOLT, eye->memo[BOLT_VX], eye->memo[BOLT_VY], SHOT_TICKS);
        ai_event(game, eye, EVENT_ZAP);
    }
    const Player *player = ai_roost(game, eye) ? ai_spot(game, eye, 6, 5) : NULL;
    if (player) {
        take_aim(eye, player);
        ai_warn(game, eye, player, EVENT_CHARGE_UP, WARN_TICKS);
    }
}

static bool turn_back(Game *game, Thing *bolt, Blow *blow) {
    (void)game;
    if (blow->cause == CAUSE_WHIP && !bolt->thrower) {
        body_launch(&bolt->body, -2 * bolt->body.vx, -2 * bolt->body.vy);
        bolt->thrower = blow->player;
        bolt->link = 0;
        bolt->timer = SHOT_TICKS;
        shot_begin_here(bolt);
    }
    return false;
}

DEFINE_KIND(SUN_EYE) = {
    .text = {.name = "SUN EYE",
             .epitaph = "SEARED BY A SUN EYE",
             .entry = "STARES, THEN SHOOTS. A WELL-TIMED WHIP RETURNS THE COMPLIMENT."},
    .rules = {.size_px = {12, 12},
              .health = 1,
              .damage = 1,
              .traits = CREATURE | TRAIT_FLIES,
              .think = think},
    .spawns = {.where = SPAWN_UNDER_ROOF, .weight = 30, .chapters = IN(TEMPLE)},
    .look = {.sprite = SPRITE_SUN_EYE, .poses = {1, 2, 1, 1}, .frame_ticks = 4, .hangs = true},
};

// It has health only so that the whip can find it.
DEFINE_KIND(SUN_BOLT) = {
    .text = {.name = "SUN BOLT", .epitaph = "STARED DOWN BY A SUN EYE"},
    .rules = {.size_px = {6, 6},
              .health = 1,
              .damage = 1,
              .traits = SHOT | TRAIT_FLIES,
              .on_blow = turn_back},
    .look = {.sprite = SPRITE_SUN_BOLT, .poses = {2}, .frame_ticks = 3, .light_px = 20},
};
