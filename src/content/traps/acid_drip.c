// The acid drip keeps a steady beat, and each drop lies for a moment where it lands.
#include "content/define.h"
#include "game/sim/things/trap.h"

#define PUDDLE_TICKS 50

static const AiCycle cycle = {
    .idle_ticks = 70,
    .warn_ticks = 40,
    .strike_ticks = 10,
    .rest_ticks = 30,
    .warn_event = EVENT_CHIRP,
    .strike_event = EVENT_SPIT,
};

static void think(Game *game, Thing *drip) {
    if (trap_run(game, drip, &cycle, TRAP_ON_ROOF, TRAP_NO_TRIGGER) &&
        ai_just_began(drip, AI_STRIKE)) {
        shot_fire(game, drip, THING_ACID, 0, 0, SHOT_TICKS);
    }
}

static void leave_puddle(Game *game, const Thing *acid) {
    if ((acid->hits & BODY_HIT_GROUND) &&
        !(tilemap_layers_at_point(&game->terrain.map, acid->body.x, acid->body.y - FIXED(1)) &
          TILE_LIQUID)) {
        ai_spawn(game, acid, THING_ACID_PUDDLE, acid->body.y);
        ai_event(game, acid, EVENT_SIZZLE);
    }
}

static void acid_puddle_think(Game *game, Thing *puddle) {
    if (++puddle->timer >= PUDDLE_TICKS) {
        things_remove(&game->things, puddle);
    } else if (puddle->timer % 4 == 0) {
        trap_strike(game, puddle, body_box(&puddle->body));
    }
}

DEFINE_KIND(ACID_DRIP) = {
    .text = {.name = "ACID DRIP", .entry = "KEEPS GOOD TIME. WAIT FOR THE PUDDLE TO DRY."},
    .rules = {.size_px = {8, 8},
              .health = 1,
              .traits = TRAP_TRAITS,
              .think = think,
              .on_blow = trap_on_blow},
    .spawns = {.where = SPAWN_UNDER_ROOF,
               .weight = 22,
               .chapters = IN(GROTTOS) | IN(CATACOMBS) | IN(SINKHOLE)},
    .look = {.sprite = SPRITE_ACID_DRIP, .poses = {1, 1, 0, 1}, .hangs = true, .light_px = 16},
};

DEFINE_KIND(ACID) = {
    .text = {.name = "ACID", .epitaph = "DISSOLVED BY ACID"},
    .rules = {.size_px = {4, 6}, .damage = 1, .traits = SHOT, .on_end = leave_puddle},
    .look = {.sprite = SPRITE_ACID},
};

DEFINE_KIND(ACID_PUDDLE) = {
    .text = {.name = "ACID", .epitaph = "PADDLED IN ACID"},
    .rules = {.size_px = {14, 3},
              .damage = 1,
              .traits = TRAIT_HEAVY | TRAIT_FLEETING,
              .think = acid_puddle_think},
    .look = {.sprite = SPRITE_ACID_PUDDLE, .poses = {2}},
};
