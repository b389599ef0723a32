// What the tests of bosses share.
#pragma once

#include "content.h"
#include "content/bosses/boss.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];
static Body *const me = &scene.players[0].mover.body;

static const struct {
    uint16_t floor;
    ThingKind kind;
} arenas[] = {{8, THING_OLD_GULP}, {15, THING_DOWAGER}, {22, THING_GREAT_PLUMB}};

#define EACH_ARENA for (int i = 0; i < COUNT_OF(arenas); i++)

static inline Thing *enter(int arena, uint32_t seed, uint8_t players) {
    scene_generate((RunSetup){.seed = seed, .floor = arenas[arena].floor, .player_count = players});
    return things_find(&scene.things, scene.arena.boss);
}
