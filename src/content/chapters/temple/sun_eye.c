// The sun eye opens, fixes on where someone is heading, and fires a bolt to meet them there. A whip
// sends the bolt back the way that it came.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WARN_TICKS 30
#define FLIGHT_TICKS 28

// The velocity of its next bolt, which is fixed as the warning begins.
typedef struct {
    int16_t vx, vy;
} Aim;
KIND_STATE(Aim, aim_of);

static const AiCycle cycle = {
    .warn_ticks = WARN_TICKS,
    .strike_ticks = 14,
    .rest_ticks = 100,
    .warn_event = EVENT_CHARGE_UP,
};

static void take_aim(Thing *eye, const Player *player) {
    const Fixed dx = ai_dx_ahead(eye, player, WARN_TICKS + FLIGHT_TICKS);
    aim_of(eye)->vx = (int16_t)(int_clamp(dx, -SIGHT_X, SIGHT_X) / FLIGHT_TICKS);
    aim_of(eye)->vy = (int16_t)(ai_dy(eye, player) / FLIGHT_TICKS);
}

static void think(Game *game, Thing *eye) {
    const Aim *aim = aim_of(eye);
    ai_run(game, eye, &cycle);
    if (ai_just_began(eye, AI_STRIKE) && (aim->vx != 0 || aim->vy != 0)) {
        shot_fire(game, eye, THING_SUN_BOLT, aim->vx, aim->vy, SHOT_TICKS);
        ai_event(game, eye, EVENT_ZAP);
    }
    const Player *player = ai_roost(game, eye) ? ai_spot(game, eye, AI_FULL_SIGHT, 5) : NULL;
    if (player) {
        take_aim(eye, player);
        ai_warn(game, eye, &cycle, player);
    }
}

// The wind-up is too slack for it.
static bool turn_back(Game *game, Thing *bolt, Blow *blow) {
    if (blow->cause == CAUSE_WHIP && !bolt->thrower &&
        game->players[blow->player - 1].whip_ticks <= WHIP_STRIKE_TICKS) {
        body_launch(&bolt->body, -2 * bolt->body.vx, -2 * bolt->body.vy);
        bolt->thrower = blow->player;
        chain_blame(bolt, blow->player);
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
    .look = {.sprite = SPRITE_SUN_EYE, CREATURE_POSES, .frame_ticks = 4, .hangs = true},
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
