// The corbel is stone until it spreads its wings. It then crosses the room in two great leaps, up
// or down, each aimed at where its quarry is heading.
#include "content/creatures/hunter.h"

#define LEAP_TICKS 26
#define MOST_SPEED FIXED(5)
#define MOST_RISE (4 * TILE_SIZE)

static const AiCycle cycle = {
    .warn_ticks = 26,
    .strike_ticks = 2 * LEAP_TICKS,
    .rest_ticks = 200,
    .warn_event = EVENT_FLUTTER,
};

static void think(Game *game, Thing *corbel) {
    hunter_run(game, corbel, &cycle);
    const bool leaps = corbel->phase == AI_STRIKE && corbel->body.grounded;
    const Quarry quarry = leaps ? hunter_quarry(game, corbel, LEAP_TICKS) : (Quarry){0};
    if (quarry.found) {
        ai_leap(corbel, quarry.dx, int_clamp(quarry.dy, -MOST_RISE, 0), LEAP_TICKS, MOST_SPEED);
        ai_event(game, corbel, EVENT_WHOOSH);
    } else {
        ai_stand(game, corbel);
    }
}

DEFINE_KIND(CORBEL) = {
    .text = {.name = "CORBEL",
             .epitaph = "DROPPED ON BY A CORBEL",
             .entry = "LANDS WHERE YOU WERE GOING, TWICE. NO WHIP BITES UNTIL IT IS DOWN."},
    .rules = {.size_px = {12, 12},
              .health = 2,
              .damage = 1,
              .traits = CREATURE,
              .think = think,
              .on_blow = ai_whip_proof_in_strike},
    .spawns = {.where = SPAWN_ON_GROUND, .weight = 6, .chapters = IN(TEMPLE)},
    .look = {.sprite = SPRITE_CORBEL, CREATURE_POSES, .frame_ticks = 5},
};
