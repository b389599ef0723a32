// The hopper sits until someone is near, crouches, and leaps in a high arc at where they are
// heading. It does not look where it will land.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define CROUCH_TICKS 24
#define LEAST_SIT_TICKS 30
#define MOST_SIT_TICKS 70
#define LEAP_SPEED FIXED_RATIO(21, 4)
#define LEAP_TICKS (2 * LEAP_SPEED / BODY_GRAVITY)
#define MAX_DRIFT FIXED(3)

static uint8_t pose_of(const Thing *hopper) {
    return hopper->phase == AI_STRIKE && hopper->body.vy > 0 ? AI_REST : hopper->phase;
}

// It sits for a random time and leaps until it lands, so it has no AiCycle. `timer` counts down to
// its next crouch or leap.
static void think(Game *game, Thing *hopper) {
    Body *body = &hopper->body;
    hopper->resting = body->grounded && ai_on_firm_ground(game, hopper);
    hopper->pose = pose_of(hopper);
    if (!body->grounded) {
        if (body->vy != 0) {
            hopper->phase = AI_STRIKE;
        }
        return;
    }
    body->vx = 0;
    if (hopper->phase == AI_STRIKE) {
        hopper->phase = AI_IDLE;
        hopper->timer = (uint8_t)rng_range(&game->rng, LEAST_SIT_TICKS, MOST_SIT_TICKS);
    }
    count_down(&hopper->timer);
    if (hopper->timer > 0) {
        return;
    }
    const Player *player = ai_nearest(game, hopper, SIGHT_X, 3 * TILE_SIZE);
    const Fixed gap = player ? ai_dx_ahead(hopper, player, LEAP_TICKS) : 0;
    if (player) {
        ai_face(hopper, &player->mover.body);
    }
    if (hopper->phase == AI_WARN) {
        thing_launch(hopper, int_clamp(gap / LEAP_TICKS, -MAX_DRIFT, MAX_DRIFT), -LEAP_SPEED);
        hopper->phase = AI_STRIKE;
        ai_event(game, hopper, EVENT_LEAP);
    } else if (player) {
        hopper->phase = AI_WARN;
        hopper->timer = CROUCH_TICKS;
        ai_event(game, hopper, EVENT_CHIRP);
    }
}

DEFINE_KIND(HOPPER) = {
    .text = {.name = "HOPPER",
             .epitaph = "KICKED BY A HOPPER",
             .entry = "LEAPS AT WHERE YOU ARE GOING, AND NEVER LOOKS WHAT ELSE IS THERE."},
    .rules = {.size_px = {12, 10}, .health = 2, .damage = 1, .traits = CREATURE, .think = think},
    .spawns = {.where = SPAWN_ON_GROUND | SPAWN_IN_STRESS,
               .weight = 14,
               .chapters = IN(MINES) | IN(GROTTOS) | IN(TEMPLE)},
    .look = {.sprite = SPRITE_HOPPER, CREATURE_POSES},
};
