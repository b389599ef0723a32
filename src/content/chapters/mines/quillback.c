// The quillback cannot be stomped. A blow that it survives curls it into a ball
// and bowls it away, through whatever is in its path.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(1, 4)
#define ROLL_SPEED FIXED(3)

static const AiCycle cycle = {
    .strike_ticks = 60, // it rolls
    .rest_ticks = 50,
};

static void think(Game *game, Thing *quillback) {
    ai_run(game, quillback, &cycle);
    if (quillback->phase == AI_IDLE && ai_nearest(game, quillback, 2 * TILE_SIZE, 3 * TILE_SIZE)) {
        quillback->pose = AI_WARN; // it bristles
    }
    if (quillback->phase != AI_STRIKE) {
        ai_pace(game, quillback, WALK_SPEED);
    } else if (quillback->hits & BODY_HIT_WALL) {
        ai_enter(quillback, AI_REST);
        ai_event(game, quillback, EVENT_THUD);
    } else {
        quillback->body.vx = (int16_t)(quillback->facing * ROLL_SPEED);
        ai_trample(game, quillback);
    }
}

static bool curl_up(Game *game, Thing *quillback, Blow *blow) {
    if (blow->damage > 0 && blow->force > 0) {
        ai_enter(quillback, AI_STRIKE);
        quillback->facing = blow->from_x > quillback->body.x ? -1 : 1;
        quillback->hits = 0;
        blow->stun_ticks = 0;
        ai_event(game, quillback, EVENT_RATTLE);
    }
    return true;
}

DEFINE_KIND(QUILLBACK) = {
    .text = {.name = "QUILLBACK",
             .epitaph = "PRICKED BY A QUILLBACK",
             .entry = "NEVER STOMP IT. WHIP IT, AND IT BOWLS OVER WHATEVER IS BEYOND."},
    .rules = {.size_px = {12, 10},
              .health = 2,
              .damage = 1,
              .traits = CREATURE | TRAIT_SPIKY,
              .think = think,
              .on_blow = curl_up},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 12, .chapters = IN(MINES) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_QUILLBACK, CREATURE_POSES, .frame_ticks = 6},
};
