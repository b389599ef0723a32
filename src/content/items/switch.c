#include "content/define.h"
#include "game/sim/things/ai_senses.h"

static bool on_touch(Game *game, Thing *lever, Player *player) {
    (void)player;
    if (!lever->phase) {
        ai_event(game, lever, EVENT_COLLECT);
        game->keys |= KEY_FOR(TILE_GATE_3);
        lever->phase = 1;
        lever->untouched = false;
    }
    return true;
}

static void switch_think(Game *game, Thing *lever) {
    (void)game;
    lever->pose = lever->phase;
}

// `phase` is 1 once it has been thrown.
DEFINE_KIND(SWITCH) = {
    .text = {.name = "LEVER", .entry = "FREES A GATE SOMEWHERE AHEAD."},
    .rules = {.size_px = {14, 14},
              .worth = WORTH_VITAL,
              .traits = TRAIT_COLLECTED | TRAIT_FIXED,
              .think = switch_think,
              .on_touch = on_touch},
    .spawns = {.job = JOB_SWITCH},
    .look = {.sprite = SPRITE_LEVER, .poses = {1, 1}},
};
