// The blotter soaks up any noise that is made near it, so that nothing else hears: see
// noise_is_muffled(). But it hears, and answers with ink. Stunned, it can be carried as cover.
#include "content/chapters/archive/dozer.h"

#define FLIGHT_TICKS 10
#define SPREAD FIXED(14)
#define MOST_RANGE (5 * TILE_SIZE)
#define MOST_RISE (3 * TILE_SIZE)

static const AiCycle cycle = {
    .warn_ticks = 24,
    .strike_ticks = 14,
    .rest_ticks = 110,
    .warn_event = EVENT_HISS,
    .strike_event = EVENT_SPIT,
};

static void spit(Game *game, Thing *blotter) {
    const Fixed dx = int_clamp(dozer_dx(blotter), -MOST_RANGE, MOST_RANGE);
    const Fixed dy = int_clamp(dozer_dy(blotter), -MOST_RISE, MOST_RISE);
    blotter->facing = dx < 0 ? -1 : 1;
    shot_lob(game, blotter, THING_INK, dx, dy, FLIGHT_TICKS);
    shot_lob(game, blotter, THING_INK, dx + blotter->facing * SPREAD, dy, 3 * FLIGHT_TICKS);
}

static void think(Game *game, Thing *blotter) {
    dozer_run(game, blotter, &cycle, FLIGHT_TICKS);
    ai_stand(game, blotter);
    if (ai_just_began(blotter, AI_STRIKE)) {
        spit(game, blotter);
    }
}

DEFINE_KIND(BLOTTER) = {
    .text = {.name = "BLOTTER",
             .epitaph = "SOAKED UP BY A BLOTTER",
             .entry = "WITHIN THREE TILES OF IT, NOTHING ELSE HEARS YOU. IT DOES, AND SPITS."},
    .rules = {.size_px = {12, 10},
              .health = 3,
              .damage = 1,
              .traits = DOZER_TRAITS,
              .think = think,
              .on_touch = dozer_on_touch},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 18, .chapters = IN(ARCHIVE)},
    .look = {.sprite = SPRITE_BLOTTER, .poses = {1, 1, 1, 1, 1, 1, 1}},
    .shout = DOZER_SHOUT(20),
};

DEFINE_KIND(INK) = {
    .text = {.name = "INK", .epitaph = "BLOTTED OUT"},
    .rules = {.size_px = {4, 4}, .damage = 1, .traits = SHOT},
    .look = {.sprite = SPRITE_INK},
};
