// The ram beetle charges at whoever it sees ahead, through pots and creatures
// and over edges. A wall knocks it senseless.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define DAZE_TICKS 180
#define WALK_SPEED FIXED_RATIO(1, 4)
#define CHARGE_SPEED FIXED_RATIO(9, 4)

static const AiCycle cycle = {
    .warn_ticks = 36,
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
        const Player *player = ai_spot(game, beetle, 5, 1);
        if (player && int_sign(ai_dx(beetle, player)) == beetle->facing) {
            ai_warn(game, beetle, &cycle, player);
        }
    }
}

DEFINE_KIND(RAM_BEETLE) = {
    .text = {.name = "RAM BEETLE",
             .epitaph = "BUTTED BY A RAM BEETLE",
             .entry = "CHARGES THROUGH ANYTHING BUT A WALL. WHILE IT IS DAZED, IT CAN BE THROWN."},
    .rules = {.size_px = {14, 10}, .health = 2, .damage = 1, .traits = CREATURE, .think = think},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 14, .chapters = IN(MINES) | IN(GLACIER)},
    .look = {.sprite = SPRITE_RAM_BEETLE, .poses = {2, 1, 2, 1}, .frame_ticks = 6},
};
