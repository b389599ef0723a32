// The hopper sits until someone is near, crouches, and leaps at them in a high
// arc that can be run under. It does not look where it will land.
#include "content/define.h"
#include "game/sim/things/ai_senses.h"

#define CROUCH_TICKS 30
#define LEAST_SIT_TICKS 30
#define MOST_SIT_TICKS 70
#define LEAP_SPEED FIXED_RATIO(21, 4)
#define LEAP_TICKS (2 * LEAP_SPEED / BODY_GRAVITY)
#define MAX_DRIFT FIXED(2)

enum { POSE_SIT, POSE_BLINK, POSE_CROUCH, POSE_LEAP, POSE_FALL };

typedef enum { HOPPER_SITTING, HOPPER_CROUCHING, HOPPER_LEAPING } HopperPhase;

static uint8_t pose_of(const Thing *hopper) {
    if (hopper->phase == HOPPER_LEAPING) {
        return hopper->body.vy < 0 ? POSE_LEAP : POSE_FALL;
    }
    if (hopper->phase == HOPPER_CROUCHING) {
        return POSE_CROUCH;
    }
    return hopper->timer / 8 == 2 ? POSE_BLINK : POSE_SIT;
}

static void think(Game *game, Thing *hopper) {
    Body *body = &hopper->body;
    hopper->resting = body->grounded && ai_on_firm_ground(game, hopper);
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
    const Player *player = ai_nearest(game, hopper, 6 * TILE_SIZE, 3 * TILE_SIZE);
    const Fixed gap = player ? player->mover.body.x - body->x : 0;
    hopper->facing = gap == 0 ? hopper->facing : (int8_t)int_sign(gap);
    if (hopper->phase == HOPPER_CROUCHING) {
        thing_launch(hopper, int_clamp(gap / LEAP_TICKS, -MAX_DRIFT, MAX_DRIFT), -LEAP_SPEED);
        hopper->phase = HOPPER_LEAPING;
        ai_event(game, hopper, EVENT_LEAP);
    } else if (player) {
        hopper->phase = HOPPER_CROUCHING;
        hopper->timer = CROUCH_TICKS;
        ai_event(game, hopper, EVENT_CHIRP);
    }
}

DEFINE_KIND(HOPPER) = {
    .text = {.name = "HOPPER",
             .epitaph = "KICKED BY A HOPPER",
             .entry = "CROUCHES, THEN LEAPS. IT NEVER LOOKS WHERE IT WILL LAND."},
    .rules = {.size_px = {12, 10}, .health = 2, .damage = 1, .traits = CREATURE, .think = think},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(MINES) | IN(GROTTOS)},
    .look = {.sprite = SPRITE_HOPPER, .poses = {1, 1, 1, 1, 1}},
};
