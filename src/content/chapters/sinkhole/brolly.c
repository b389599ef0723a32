// The brolly's guard is a canopy, which turns a stomp as well as a whip, unless the stomp comes at
// full speed. A whip makes it snap inside out, and toss whatever is in front high in the air.
#include "content/chapters/sinkhole/updraft.h"
#include "content/creatures/guard.h"
#include "game/sim/things/trap.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define SINK_SPEED FIXED(1)
#define SNAP_REACH FIXED(30)
#define TOSS_SPEED FIXED(8)

static const AiCycle cycle = {
    .strike_ticks = 20,
    .rest_ticks = 90,
    .warn_event = EVENT_FLUTTER,
    .strike_event = EVENT_SNAP,
};

static void think(Game *game, Thing *brolly) {
    const Player *whipper = guard_run(game, brolly, &cycle, WALK_SPEED);
    brolly->body.vy = (int16_t)int_min(brolly->body.vy, SINK_SPEED);
    if (whipper) {
        const Body before = brolly->body;
        const Box front = guard_front(brolly, SNAP_REACH);
        harm_area_from(game, body_box(&before), front, harm_blow_of(brolly), brolly, 0);
        trap_toss(game, front, TOSS_SPEED);
        brolly->body = before; // the box takes in its own front half
    }
}

static bool on_touch(Game *game, Thing *brolly, Player *player) {
    if (brolly->phase != AI_WARN) {
        return false;
    }
    const bool rebounds =
        player->mover.body.vy < 0 && player->mover.body.y < body_middle_y(&brolly->body);
    return rebounds || updraft_spring_off(game, brolly, player);
}

DEFINE_KIND(BROLLY) = {
    .text = {.name = "BROLLY",
             .epitaph = "TOSSED BY A BROLLY",
             .entry = "ITS CANOPY TURNS A WHIP AND A HOP, BUT NOT A FALL AT FULL SPEED."},
    .rules = {.size_px = {12, 14},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_touch = on_touch,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 26, .chapters = IN(SINKHOLE)},
    .look = {.sprite = SPRITE_BROLLY, CREATURE_POSES, .frame_ticks = 6},
};
