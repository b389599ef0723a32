// The puffcap is a harmless walking toadstool that throws whoever lands on it
// far higher than a jump. It counts as hostile only so that Calm leaves it out.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(1, 4)
#define SPRING_SPEED FIXED_RATIO(15, 2)

static const AiCycle cycle = {
    .strike_ticks = 10, // it is squashed
    .rest_ticks = 90,
};

static void think(Game *game, Thing *puffcap) {
    ai_run(game, puffcap, &cycle);
    ai_pace(game, puffcap, WALK_SPEED);
    const Player *player = ai_nearest(game, puffcap, TILE_SIZE, 3 * TILE_SIZE);
    if (player && puffcap->phase == AI_IDLE && ai_dy(puffcap, player) < -TILE_SIZE / 2) {
        puffcap->pose = AI_WARN; // it puffs up to catch them
    }
}

static bool spring(Game *game, Thing *puffcap, Player *player) {
    Mover *mover = &player->mover;
    if (mover->body.vy > FIXED(1) && mover->mode == MOVER_ON_FOOT) {
        mover_bounce(mover);
        mover_knock(mover, mover->body.vx, -SPRING_SPEED);
        ai_enter(puffcap, AI_STRIKE);
        ai_event(game, puffcap, EVENT_SPRING);
    }
    return true;
}

// A whip only dazes it, for long enough to carry it somewhere useful.
static bool daze_if_whipped(Game *game, Thing *puffcap, Blow *blow) {
    if (blow->cause == CAUSE_WHIP) {
        if (puffcap->stun_ticks == 0) {
            ai_event(game, puffcap, EVENT_CHIRP);
        }
        *blow = (Blow){.stun_ticks = UINT8_MAX};
        ai_enter(puffcap, AI_STRIKE);
    }
    return true;
}

DEFINE_KIND(PUFFCAP) = {
    .text = {.name = "PUFFCAP",
             .epitaph = "FELLED BY A FLYING PUFFCAP",
             .entry = "A FRIEND, AND A FINE SPRINGBOARD. DAZE IT TO CARRY IT WHERE YOU NEED IT."},
    .rules = {.size_px = {14, 12},
              .health = 2,
              .traits = CREATURE,
              .think = think,
              .on_touch = spring,
              .on_blow = daze_if_whipped},
    .spawns = {.where = SPAWN_ON_GROUND,
               .weight = 12,
               .chapters = IN(MINES) | IN(GROTTOS) | IN(GLACIER)},
    .look = {.sprite = SPRITE_PUFFCAP, CREATURE_POSES, .frame_ticks = 12, .light_px = 24},
};
