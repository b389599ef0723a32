// The drift shrew travels as a bump in the snow, where it can neither hurt nor
// be hurt. It stops in their path, bursts out, and then lies in the open for a moment.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WANDER_SPEED FIXED_RATIO(3, 8)
#define HUNT_SPEED FIXED_RATIO(5, 4)
#define LEAP_SPEED FIXED(5)
#define AIM_TOLERANCE FIXED(5)

static const AiCycle cycle = {
    .warn_ticks = 28,
    .strike_ticks = 28,
    .rest_ticks = 90,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_LEAP,
};

static void think(Game *game, Thing *shrew) {
    ai_run(game, shrew, &cycle);
    if (ai_just_began(shrew, AI_STRIKE)) {
        thing_launch(shrew, 0, -LEAP_SPEED);
    }
    const Player *player = shrew->phase == AI_IDLE ? ai_see(game, shrew, AI_FULL_SIGHT, 1) : NULL;
    if (!player) {
        ai_pace(game, shrew, WANDER_SPEED);
    } else if (!ai_will_pass(shrew, player, cycle.warn_ticks, AIM_TOLERANCE)) {
        ai_face(shrew, &player->mover.body);
        ai_advance(game, shrew, HUNT_SPEED);
    } else {
        ai_warn(game, shrew, &cycle, player);
    }
}

static bool can_be_hurt(Game *game, Thing *shrew, Blow *blow) {
    (void)game;
    return shrew->phase > AI_WARN || blow->pierces;
}

DEFINE_KIND(DRIFT_SHREW) = {
    .text = {.name = "DRIFT SHREW",
             .epitaph = "AMBUSHED BY A DRIFT SHREW",
             .entry = "WHEN THE BUMP IN THE SNOW STOPS, STEP OFF IT. THEN STRIKE."},
    .rules = {.size_px = {10, 10},
              .health = 1,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = can_be_hurt,
              .on_touch = ai_harmless_until_strike},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 26, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_DRIFT_SHREW, CREATURE_POSES, .frame_ticks = 5},
};
