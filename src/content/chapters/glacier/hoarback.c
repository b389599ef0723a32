// The hoarback shrugs off everything but a stomp or a blast. It pounds the
// ground, which sends a ridge of ice each way, so the answer to both is to jump.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define RIDGE_SPEED FIXED(2)
#define RIDGE_TICKS 36
#define SKIM FIXED_EPSILON

static const AiCycle cycle = {
    .warn_ticks = 40,
    .strike_ticks = 20,
    .rest_ticks = 70,
    .warn_event = EVENT_ROAR,
    .strike_event = EVENT_CRASH,
};

static void pound(Game *game, const Thing *hoarback) {
    for (int way = -1; way <= 1; way += 2) {
        Thing *ridge =
            shot_fire(game, hoarback, THING_ICE_RIDGE, way * RIDGE_SPEED, 0, RIDGE_TICKS);
        if (ridge) {
            // It skims, because a shot that touches the ground breaks.
            body_shift_y(&ridge->body, &game->terrain, hoarback->body.y - SKIM - ridge->body.y);
        }
    }
}

static void think(Game *game, Thing *hoarback) {
    ai_run(game, hoarback, &cycle);
    if (ai_just_began(hoarback, AI_STRIKE)) {
        pound(game, hoarback);
    }
    ai_pace(game, hoarback, WALK_SPEED);
    const Player *player = ai_spot(game, hoarback, 4, 1);
    if (player) {
        ai_warn(game, hoarback, &cycle, player);
    }
}

static void ice_ridge_think(Game *game, Thing *ridge) {
    if (!(ai_layers(game, ridge, 0, TILE_SIZE / 2) & TILE_SUPPORT)) {
        things_remove(&game->things, ridge);
    }
}

// A stomp cuts short whatever it was doing, which leaves time for the second.
static bool gets_through_fur(Game *game, Thing *hoarback, Blow *blow) {
    (void)game;
    if (blow->cause == CAUSE_STOMP) {
        ai_enter(hoarback, AI_REST);
    }
    return blow->pierces || blow->damage == 0;
}

DEFINE_KIND(HOARBACK) = {
    .text = {.name = "HOARBACK",
             .epitaph = "MAULED BY A HOARBACK",
             .entry = "WHIPS AND STONES ONLY TICKLE. JUMP THE ICE, AND LAND ON ITS HEAD. TWICE."},
    .rules = {.size_px = {16, 16},
              .health = 4,
              .damage = 2,
              .traits = CREATURE | TRAIT_WHIP_PROOF | TRAIT_HEAVY,
              .think = think,
              .on_blow = gets_through_fur},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 8, .chapters = IN(GLACIER)},
    .look = {.sprite = SPRITE_HOARBACK, CREATURE_POSES, .frame_ticks = 14},
};

DEFINE_KIND(ICE_RIDGE) = {
    .text = {.name = "ICE RIDGE", .epitaph = "UPENDED BY A HOARBACK"},
    .rules = {.size_px = {6, 8},
              .damage = 1,
              .traits = SHOT | TRAIT_FLIES,
              .think = ice_ridge_think},
    .look = {.sprite = SPRITE_ICE_RIDGE, .poses = {2}, .frame_ticks = 4},
};
