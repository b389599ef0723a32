// What the tests of worn gear share. Most do the same thing without a piece and with it.
#pragma once

#include "game/sim/player/worn.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];
static Body *const body = &scene.players[0].mover.body;

#define SKY "............................\n"
#define ROCK "############################\n"
static const char *const field =
    SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY "..1.........................\n" ROCK;
enum { GROUND_Y = 14 };

static inline void wearing(const char *picture, ThingKind kind) {
    scene_draw(picture);
    if (kind != THING_NONE) {
        worn_put_on(player, kind);
    }
}

static inline void hoist(int tiles) {
    body->y -= tiles * TILE_SIZE;
    body->grounded = false;
    player->mover.fall_from_y = body->y;
}
