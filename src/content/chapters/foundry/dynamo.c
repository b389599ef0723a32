// The dynamo sends a shock down any whip that touches its prongs, and throws arcs both ways. That
// drains it for a while.
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define ARC_SPEED FIXED(5)
#define ARC_TICKS 16

static const AiCycle cycle = {
    .strike_ticks = 20,
    .rest_ticks = 150,
    .warn_event = EVENT_CHARGE_UP,
    .strike_event = EVENT_ZAP,
};

static void think(Game *game, Thing *dynamo) {
    Player *whipper = guard_run(game, dynamo, &cycle, WALK_SPEED);
    if (!whipper) {
        return;
    }
    harm_player(game, whipper, harm_blow_of(dynamo));
    for (int way = -1; way <= 1; way += 2) {
        shot_fire(game, dynamo, THING_ARC, way * ARC_SPEED, 0, ARC_TICKS);
    }
}

DEFINE_KIND(DYNAMO) = {
    .text = {.name = "DYNAMO",
             .epitaph = "EARTHED BY A DYNAMO",
             .entry = "A WHIP IS A FINE CONDUCTOR. A STONE IS NOT."},
    .rules = {.size_px = {12, 14},
              .health = 2,
              .damage = 2,
              .traits = CREATURE | TRAIT_FIREPROOF,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 9, .chapters = IN(FOUNDRY)},
    .look = {.sprite = SPRITE_DYNAMO, CREATURE_POSES, .frame_ticks = 4, .light_px = 24},
};

DEFINE_KIND(ARC) = {
    .text = {.name = "ARC", .epitaph = "SHORTED BY A DYNAMO"},
    .rules = {.size_px = {8, 4}, .damage = 1, .traits = SHOT | TRAIT_FLIES},
    .look = {.sprite = SPRITE_ARC, .poses = {2}, .frame_ticks = 2, .light_px = 20},
};
