// The mirror dancer bows, and then does the opposite of its partner's every
// step and jumps when they do. A whip finds only its sleeve, while it dances. It does not look
// where they lead it.
#include "content/define.h"
#include "game/sim/things/ai.h"

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 30, // from when it last saw its partner
    .rest_ticks = 30,
    .warn_event = EVENT_FLUTTER,
};

static void mirror(Thing *dancer, const Body *partner) {
    Body *body = &dancer->body;
    ai_face(dancer, partner);
    body->vx = (int16_t)-partner->vx;
    if (body->grounded && partner->vy < -FIXED(3)) {
        thing_launch(dancer, body->vx, partner->vy);
    }
    dancer->timer = 0;
}

static void think(Game *game, Thing *dancer) {
    ai_run(game, dancer, &cycle);
    const Player *partner = dancer->phase == AI_STRIKE ? ai_see(game, dancer, 7, 4) : NULL;
    if (partner) {
        mirror(dancer, &partner->mover.body);
        return;
    }
    ai_stand(game, dancer);
    const Player *player = ai_spot(game, dancer, AI_FULL_SIGHT, 2);
    if (player) {
        ai_warn(game, dancer, &cycle, player);
    }
}

static bool is_caught(Game *game, Thing *dancer, Blow *blow) {
    (void)game;
    return blow->cause != CAUSE_WHIP || dancer->body.vx == 0 || dancer->phase != AI_STRIKE ||
           dancer->stun_ticks > 0;
}

DEFINE_KIND(MIRROR_DANCER) = {
    .text = {.name = "MIRROR DANCER",
             .epitaph = "OUTSTEPPED BY A MIRROR DANCER",
             .entry =
                 "ADVANCE, AND IT ADVANCES. RETREAT, AND IT BACKS INTO WHATEVER IS BEHIND IT."},
    .rules = {.size_px = {10, 14},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = is_caught},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 16, .chapters = IN(TEMPLE)},
    .look = {.sprite = SPRITE_MIRROR_DANCER, CREATURE_POSES},
};
