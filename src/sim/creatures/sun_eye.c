// The sun eye opens, fixes on a spot, and looses a slow bolt at it. A whip
// sends the bolt back the way that it came.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 45
#define FIRE_TICKS 14
#define REST_TICKS 100
#define BOLT_SPEED FIXED_RATIO(3, 2)

enum { BOLT_VX, BOLT_VY }; // in `memo`; sleep makes it forget them

static void take_aim(Thing *eye, const Player *player) {
    const Fixed dx = routine_dx(eye, player);
    const Fixed dy = routine_dy(eye, player);
    const Fixed length = int_max(FIXED(1), int_max(int_abs(dx), int_abs(dy)));
    eye->memo[BOLT_VX] = (int16_t)(dx * BOLT_SPEED / length);
    eye->memo[BOLT_VY] = (int16_t)(dy * BOLT_SPEED / length);
}

void sun_eye_think(Game *game, Thing *eye) {
    if (routine_run(eye, FIRE_TICKS, REST_TICKS) == STAGE_STRIKE &&
        (eye->memo[BOLT_VX] | eye->memo[BOLT_VY])) {
        shot_fire(game, eye, THING_SUN_BOLT, eye->memo[BOLT_VX], eye->memo[BOLT_VY], SHOT_TICKS);
        senses_event(game, eye, EVENT_ZAP);
    }
    const Player *player = routine_roost(game, eye) ? routine_spot(game, eye, 6, 5) : NULL;
    if (player) {
        take_aim(eye, player);
        routine_warn(game, eye, player, EVENT_CHARGE_UP, WARN_TICKS);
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

const Reactions sun_bolt_reactions = {.on_blow = turn_back};
