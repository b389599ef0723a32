#include "content/define.h"

DEFINE_KIND(BOMB_BAG) = {
    .text = {.name = "BOMB BAG", .entry = "THREE MORE BOMBS."},
    .rules = {.size_px = {10, 10}, .worth = 2500, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_IN_CRATE | SPAWN_IN_SHOP, .weight = 200},
    .look = {.sprite = SPRITE_BOMB_BAG},
};

DEFINE_KIND(ROPE_COIL) = {
    .text = {.name = "ROPE COIL", .entry = "THREE MORE ROPES."},
    .rules = {.size_px = {10, 10}, .worth = 2000, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_IN_CRATE | SPAWN_IN_SHOP, .weight = 160},
    .look = {.sprite = SPRITE_ROPE_COIL},
};

DEFINE_KIND(HEART) = {
    .text = {.name = "HEART", .entry = "ONE MORE MISTAKE THAT YOU CAN AFFORD."},
    .rules = {.size_px = {10, 10}, .worth = 4000, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_IN_CRATE | SPAWN_IN_SHOP, .weight = 60},
    .look = {.sprite = SPRITE_HEART},
};
