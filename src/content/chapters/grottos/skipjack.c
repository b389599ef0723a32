// The skipjack bounds after its quarry, and water only speeds it up. Each bound is aimed at where
// they are heading.
#include "content/creatures/hunter.h"

#define WALK_SPEED FIXED_RATIO(1, 4)
#define BOUND_TICKS 20
#define MOST_SPEED FIXED(5)
#define SWIM_SPEED FIXED(2)

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 120,
    .rest_ticks = 150,
    .warn_event = EVENT_CHIRP,
};

static void think(Game *game, Thing *skipjack) {
    hunter_run(game, skipjack, &cycle);
    const bool wet = ai_layers(game, skipjack, 0, 0) & TILE_WATER;
    const Quarry quarry =
        skipjack->phase == AI_STRIKE ? hunter_quarry(game, skipjack, BOUND_TICKS) : (Quarry){0};
    const bool submerged = wet && (ai_layers(game, skipjack, 0, -FIXED(8)) & TILE_WATER);
    if (!quarry.found && wet) {
        ai_swim(game, skipjack, 0);
    } else if (!quarry.found) {
        ai_pace(game, skipjack, WALK_SPEED);
    } else if (submerged || (wet && quarry.dy > 0)) {
        ai_steer(skipjack, quarry.dx, quarry.dy, SWIM_SPEED);
    } else if (wet || skipjack->body.grounded) {
        ai_leap(skipjack, quarry.dx, int_clamp(quarry.dy, -2 * TILE_SIZE, 0), BOUND_TICKS,
                MOST_SPEED);
        ai_event(game, skipjack, EVENT_LEAP);
    }
}

DEFINE_KIND(SKIPJACK) = {
    .text = {.name = "SKIPJACK",
             .epitaph = "SLAPPED BY A SKIPJACK",
             .entry = "BOUNDS TO WHERE YOU ARE GOING, TOO SLIMY TO WHIP UNTIL IT TIRES."},
    .rules = {.size_px = {12, 9},
              .health = 2,
              .damage = 1,
              .traits = CREATURE | TRAIT_SWIMS,
              .think = think,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 8, .chapters = IN(GROTTOS)},
    .look = {.sprite = SPRITE_SKIPJACK, CREATURE_POSES, .frame_ticks = 5},
};
