#include "content/define.h"

DEFINE_KIND(NUGGET) = {
    .text = {.name = "NUGGET"},
    .rules = {.size_px = {8, 6}, .gold = 100, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_AS_TREASURE | SPAWN_IN_POT, .weight = 60},
    .look = {.sprite = SPRITE_NUGGET, .glints = true},
};

DEFINE_KIND(GOLD) = {
    .text = {.name = "INGOTS"},
    .rules = {.size_px = {10, 8}, .gold = 500, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_AS_TREASURE | SPAWN_IN_POT, .weight = 50, .job = JOB_GOLD},
    .look = {.sprite = SPRITE_GOLD, .glints = true},
};

DEFINE_KIND(GEM_SMALL) = {
    .text = {.name = "EMERALD"},
    .rules = {.size_px = {8, 8}, .gold = 800, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_AS_TREASURE | SPAWN_IN_POT | SPAWN_IN_ROCK, .weight = 18},
    .look = {.sprite = SPRITE_GEM},
    .sounds = {.collected = SOUND_GEM},
};

DEFINE_KIND(GEM_MEDIUM) = {
    .text = {.name = "RUBY"},
    .rules = {.size_px = {8, 8}, .gold = 1200, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_AS_TREASURE | SPAWN_IN_POT | SPAWN_IN_ROCK | SPAWN_AS_PRIZE,
               .weight = 12},
    .look = {.sprite = SPRITE_GEM, .frame = 1},
    .sounds = {.collected = SOUND_GEM},
};

DEFINE_KIND(GEM_LARGE) = {
    .text = {.name = "DIAMOND"},
    .rules = {.size_px = {8, 8}, .gold = 2000, .traits = TRAIT_COLLECTED},
    .spawns = {.where = SPAWN_IN_CRATE | SPAWN_IN_ROCK | SPAWN_AS_PRIZE, .weight = 8},
    .look = {.sprite = SPRITE_GEM, .frame = 2},
    .sounds = {.collected = SOUND_GEM},
};
