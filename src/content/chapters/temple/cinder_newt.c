// The cinder newt flares up and dashes, leaving a trail of embers, and one where it dies. Both set
// light to what they touch, and water is the end of both.
#include "content/define.h"
#include "game/sim/things/ai.h"

#define WALK_SPEED FIXED_RATIO(3, 8)
#define DASH_SPEED FIXED_RATIO(7, 4)
#define EMBER_GAP_TICKS 12

static const AiCycle cycle = {
    .warn_ticks = 36,
    .strike_ticks = 48,
    .rest_ticks = 110,
    .warn_event = EVENT_HISS,
};

static void think(Game *game, Thing *newt) {
    ai_run(game, newt, &cycle);
    if (newt->phase == AI_STRIKE) {
        ai_patrol(game, newt, DASH_SPEED, true);
        if (newt->timer % EMBER_GAP_TICKS == 0) {
            shot_fire(game, newt, THING_NEWT_EMBER, 0, -FIXED(1), SHOT_TICKS);
        }
        return;
    }
    ai_pace(game, newt, WALK_SPEED);
    const Player *player = ai_spot(game, newt, 4, 1);
    if (player) {
        ai_warn(game, newt, &cycle, player);
    }
}

static void smoulder(Game *game, const Thing *newt) {
    Thing *ember = ai_spawn_here(game, newt, THING_NEWT_EMBER);
    if (ember) {
        shot_begin_here(ember);
        ember->timer = SHOT_TICKS;
    }
}

static void newt_ember_think(Game *game, Thing *ember) {
    if (ai_is_due(game, ember, 4)) {
        const Blow flame = {.cause = CAUSE_THING + THING_CINDER_NEWT, .ignites = true};
        harm_area(game, body_box(&ember->body), flame, ember, 0);
    }
}

// It has no damage of its own, because the fire costs two hearts.
DEFINE_KIND(CINDER_NEWT) = {
    .text = {.name = "CINDER NEWT",
             .epitaph = "SET ALIGHT BY A CINDER NEWT",
             .entry = "TOO HOT TO STOMP, AND SO IS ITS TRAIL. IT CANNOT ABIDE WATER."},
    .rules = {.size_px = {14, 8},
              .health = 1,
              .traits = CREATURE | TRAIT_FIERY | TRAIT_SPIKY,
              .think = think,
              .on_end = smoulder},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 4, .chapters = IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_CINDER_NEWT, CREATURE_POSES, .frame_ticks = 6, .light_px = 36},
};

DEFINE_KIND(NEWT_EMBER) = {
    .text = {.name = "EMBER"},
    .rules = {.size_px = {4, 5},
              .traits = TRAIT_SHOT | TRAIT_FIERY | TRAIT_FLEETING,
              .think = newt_ember_think},
    .look = {.sprite = SPRITE_NEWT_EMBER, .poses = {2}, .frame_ticks = 5},
};
