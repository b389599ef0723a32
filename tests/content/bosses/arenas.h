// What the tests of bosses share.
#pragma once

#include "content.h"
#include "content/bosses/cuckoo.h"
#include "game/sim/floor/stream.h"
#include "game/sim/player/explorer.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];
static Body *const me = &scene.players[0].mover.body;

static const struct {
    uint16_t floor;
    ThingKind kind;
    ChapterSet branch;
} arenas[] = {{.floor = 8, .kind = THING_OLD_GULP},
              {.floor = 15, .kind = THING_DOWAGER},
              {.floor = 22, .kind = THING_GREAT_PLUMB},
              {.floor = 25, .kind = THING_CUCKOO, .branch = IN(NEST)}};

#define EACH_ARENA for (int i = 0; i < COUNT_OF(arenas); i++)

static inline RunSetup run_to(int arena, uint32_t seed, uint8_t players) {
    return (RunSetup){.seed = seed,
                      .floor = arenas[arena].floor,
                      .branch = arenas[arena].branch,
                      .player_count = players};
}

static inline Thing *enter(int arena, uint32_t seed, uint8_t players) {
    scene_generate(run_to(arena, seed, players));
    return things_find(&scene.things, scene.arena.boss);
}

static inline void stand_at(int x, int y) {
    explorer_enter(&scene, player, x, y);
    stream_step(&scene, true);
}

static inline void stand_on_sound_stage(void) {
    int x = 34;
    while (arena_is_weak_at(&scene, x)) {
        x++;
    }
    stand_at(x, ARENA_FLOOR_ROW - 1);
}
