// The sun eye opens, fixes on a spot, and fires a slow bolt at it. A whip
// sends the bolt back the way that it came.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define BOLT_SPEED FIXED_RATIO(3, 2)

// The velocity of its next bolt, which is fixed as the warning begins.
typedef struct {
    int16_t vx, vy;
} Aim;
KIND_STATE(Aim, aim_of);

static const AiCycle cycle = {
    .warn_ticks = 45,
    .strike_ticks = 14,
    .rest_ticks = 100,
    .warn_event = EVENT_CHARGE_UP,
};

static void take_aim(Thing *eye, const Player *player) {
    const Fixed dx = ai_dx(eye, player);
    const Fixed dy = ai_dy(eye, player);
    const Fixed length = int_max(FIXED(1), int_max(int_abs(dx), int_abs(dy)));
    aim_of(eye)->vx = (int16_t)(dx * BOLT_SPEED / length);
    aim_of(eye)->vy = (int16_t)(dy * BOLT_SPEED / length);
}

static void think(Game *game, Thing *eye) {
    const Aim *aim = aim_of(eye);
    ai_run(game, eye, &cycle);
    if (ai_just_began(eye, AI_STRIKE) && (aim->vx != 0 || aim->vy != 0)) {
        shot_fire(game, eye, THING_SUN_BOLT, aim->vx, aim->vy, SHOT_TICKS);
        ai_event(game, eye, EVENT_ZAP);
    }
    const Player *player = ai_roost(game, eye) ? ai_spot(game, eye, 6, 5) : NULL;
    if (player) {
        take_aim(eye, player);
        ai_warn(game, eye, &cycle, player);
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
