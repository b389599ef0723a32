// The hopper sits until someone is near, crouches, and leaps at them in a high
// arc that can be run under. It does not look where it will land.
#include "sim/kinds/upper.h"
#include "sim/senses.h"

#define CROUCH_TICKS 30
#define LEAST_SIT_TICKS 30
#define MOST_SIT_TICKS 70
#define LEAP_SPEED FIXED_RATIO(21, 4)
#define LEAP_TICKS (2 * LEAP_SPEED / BODY_GRAVITY)
#define MAX_DRIFT FIXED(2)

enum { POSE_SIT, POSE_BLINK, POSE_CROUCH, POSE_LEAP, POSE_FALL };

static uint8_t pose_of(const Thing *hopper) {
    if (hopper->phase == HOPPER_LEAPING) {
        return hopper->body.vy < 0 ? POSE_LEAP : POSE_FALL;
    }
    if (hopper->phase == HOPPER_CROUCHING) {
        return POSE_CROUCH;
    }
    return hopper->timer / 8 == 2 ? POSE_BLINK : POSE_SIT;
}

void hopper_think(Game *game, Thing *hopper) {
    Body *body = &hopper->body;
    hopper->resting = body->grounded && senses_on_firm_ground(game, hopper);
    hopper->pose = pose_of(hopper);
    if (!body->grounded) {
        hopper->phase = body->vy == 0 ? hopper->phase : HOPPER_LEAPING;
        return;
    }
    body->vx = 0;
    if (hopper->phase == HOPPER_LEAPING) {
        hopper->phase = HOPPER_SITTING;
        hopper->timer = (uint8_t)rng_range(&game->rng, LEAST_SIT_TICKS, MOST_SIT_TICKS);
    }
    count_down(&hopper->timer);
    if (hopper->timer > 0) {
        return;
    }
    const Player *player = senses_nearest(game, hopper, 6 * TILE_SIZE, 3 * TILE_SIZE);
    const Fixed gap = player ? player->mover.body.x - body->x : 0;
    hopper->facing = gap == 0 ? hopper->facing : (int8_t)int_sign(gap);
    if (hopper->phase == HOPPER_CROUCHING) {
        thing_launch(hopper, int_clamp(gap / LEAP_TICKS, -MAX_DRIFT, MAX_DRIFT), -LEAP_SPEED);
        hopper->phase = HOPPER_LEAPING;
        senses_event(game, hopper, EVENT_LEAP);
    } else if (player) {
        hopper->phase = HOPPER_CROUCHING;
        hopper->timer = CROUCH_TICKS;
        senses_event(game, hopper, EVENT_CHIRP);
    }
}
