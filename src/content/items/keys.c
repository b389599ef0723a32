#include "content/define.h"

static void unlock(Game *game, const Thing *key, Player *player) {
    (void)player;
    game->keys |= KEY_FOR(key->kind == THING_KEY_1 ? TILE_GATE_1 : TILE_GATE_2);
}

DEFINE_KIND(KEY_1) = {
    .text = {.name = "KEY", .entry = "OPENS THE GATE OF ITS COLOUR, FOR THE WHOLE PARTY."},
    .rules = {.size_px = {14, 14},
              .worth = WORTH_VITAL,
              .traits = TRAIT_COLLECTED | TRAIT_FIXED,
              .on_collect = unlock},
    .spawns = {.job = JOB_KEY_1},
    .look = {.sprite = SPRITE_KEY},
    .sounds = {.collected = SOUND_KEY},
};

DEFINE_KIND(KEY_2) = {
    .text = {.name = "KEY"},
    .rules = {.size_px = {14, 14},
              .worth = WORTH_VITAL,
              .traits = TRAIT_COLLECTED | TRAIT_FIXED,
              .on_collect = unlock},
    .spawns = {.job = JOB_KEY_2},
    .look = {.sprite = SPRITE_KEY, .frame = 1},
    .sounds = {.collected = SOUND_KEY},
};
