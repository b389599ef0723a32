// A whip topples the pallbearer's coffin lid, which falls a moment later on whatever is in front.
#include "content/creatures/guard.h"

#define WALK_SPEED FIXED_RATIO(1, 4)
#define TOPPLE_TICKS 10
#define LID_REACH FIXED(14)

static const AiCycle cycle = {
    .strike_ticks = 30,
    .rest_ticks = 130,
    .warn_event = EVENT_RATTLE,
    .strike_event = EVENT_WHOOSH,
};

// It lurches after the lid, so the whole of a whip's reach is in danger.
static void think(Game *game, Thing *bearer) {
    guard_run(game, bearer, &cycle, WALK_SPEED);
    if (bearer->phase != AI_STRIKE || bearer->timer > TOPPLE_TICKS) {
        return;
    }
    bearer->resting = false;
    ai_advance(game, bearer, FIXED(2));
    if (bearer->timer == TOPPLE_TICKS) {
        ai_event(game, bearer, EVENT_CRASH);
        harm_area_from(game, body_box(&bearer->body), guard_front(bearer, LID_REACH),
                       harm_blow_of(bearer), bearer, 0);
    }
}

DEFINE_KIND(PALLBEARER) = {
    .text = {.name = "PALLBEARER",
             .epitaph = "CLOSED BY A PALLBEARER",
             .entry = "A WHIP BRINGS THE LID DOWN. LASH, STEP BACK, AND LASH AGAIN."},
    .rules = {.size_px = {12, 15},
              .health = 2,
              .damage = 2,
              .traits = CREATURE,
              .think = think,
              .on_blow = guard_on_blow},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 20, .chapters = IN(CATACOMBS)},
    .look = {.sprite = SPRITE_PALLBEARER, CREATURE_POSES, .frame_ticks = 6},
};
