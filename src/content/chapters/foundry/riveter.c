// The riveter fires three rivets at chest height, which a crouch goes under,
// and then has to stand and cool. Only then does its plating let a whip through.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define SHOT_GAP_TICKS 12
#define WALK_SPEED FIXED_RATIO(1, 2)
#define RIVET_SPEED FIXED(4)
#define RIVET_TICKS (SIGHT_X / RIVET_SPEED)

static const AiCycle cycle = {
    .warn_ticks = 40,
    .strike_ticks = 3 * SHOT_GAP_TICKS,
    .rest_ticks = 120, // it cools
    .warn_event = EVENT_ALARM,
};

static void think(Game *game, Thing *riveter) {
    ai_run(game, riveter, &cycle);
    if (ai_just_began(riveter, AI_REST)) {
        ai_event(game, riveter, EVENT_HISS);
    }
    if (riveter->phase == AI_STRIKE && riveter->timer % SHOT_GAP_TICKS == 0) {
        shot_fire(game, riveter, THING_RIVET, riveter->facing * RIVET_SPEED, 0, RIVET_TICKS);
        ai_event(game, riveter, EVENT_GUNSHOT);
    }
    ai_pace(game, riveter, WALK_SPEED);
    const Player *player = ai_spot(game, riveter, 6, 1);
    if (player) {
        ai_warn(game, riveter, &cycle, player);
    }
}

static bool gets_past_plates(Game *game, Thing *riveter, Blow *blow) {
    (void)game;
    return blow->cause != CAUSE_WHIP || riveter->phase == AI_REST;
}

DEFINE_KIND(RIVETER) = {
    .text = {.name = "RIVETER",
             .epitaph = "TRODDEN ON BY A RIVETER",
             .entry = "DUCK THREE RIVETS. ITS PLATES OPEN WHILE IT COOLS."},
    .rules = {.size_px = {12, 16},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = gets_past_plates},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 16, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_RIVETER, CREATURE_POSES},
};

DEFINE_KIND(RIVET) = {
    .text = {.name = "RIVET", .epitaph = "RIVETED"},
    .rules = {.size_px = {6, 2}, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_RIVET},
};
