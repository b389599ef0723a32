// The ram beetle charges at whoever it sees ahead, through pots and creatures
// and over edges, behind a horn that turns a whip. A wall knocks it senseless.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define DAZE_TICKS 180
#define WALK_SPEED FIXED_RATIO(1, 4)
#define CHARGE_SPEED FIXED_RATIO(9, 4)

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 60,
    .rest_ticks = 45,
    .warn_event = EVENT_GROWL,
};

static void think(Game *game, Thing *beetle) {
    const bool was_charging = beetle->phase == AI_STRIKE;
    ai_run(game, beetle, &cycle);
    if (was_charging && (beetle->hits & BODY_HIT_WALL)) {
        ai_enter(beetle, AI_REST);
        thing_launch(beetle, -beetle->facing * FIXED(1), -FIXED(2));
        beetle->stun_ticks = DAZE_TICKS;
        ai_event(game, beetle, EVENT_THUD);
    } else if (beetle->phase == AI_STRIKE) {
        beetle->body.vx = (int16_t)(beetle->facing * CHARGE_SPEED);
        ai_trample(game, beetle);
    } else {
        ai_pace(game, beetle, WALK_SPEED);
        const Player *player = ai_spot(game, beetle, AI_FULL_SIGHT, 1);
        // It hears anyone who runs up behind.
        if (player && (int_sign(ai_dx(beetle, player)) == beetle->facing ||
                       int_abs(player->mover.body.vx) >= MOVER_RUN_SPEED)) {
            ai_warn(game, beetle, &cycle, player);
        }
    }
}

static bool gets_past_horn(Game *game, Thing *beetle, Blow *blow) {
    (void)game;
    return beetle->phase != AI_STRIKE || blow->cause != CAUSE_WHIP || !ai_is_frontal(beetle, blow);
}

DEFINE_KIND(RAM_BEETLE) = {
    .text = {.name = "RAM BEETLE",
             .epitaph = "BUTTED BY A RAM BEETLE",
             .entry = "CHARGES THROUGH ANYTHING BUT A WALL. WHILE IT IS DAZED, IT CAN BE THROWN."},
    .rules = {.size_px = {14, 10},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = gets_past_horn},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 9,
               .first_floor = 2,
               .chapters = IN(MINES) | IN(GLACIER)},
    .look = {.sprite = SPRITE_RAM_BEETLE, CREATURE_POSES, .frame_ticks = 6},
};
