// What the tests of this folder share.
#pragma once

#include "content.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/kind.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

#define SKY "........................................\n"
#define ROCK "########################################\n"
#define HALL SKY SKY SKY SKY "......1.............................X...\n" ROCK ROCK ROCK ROCK
enum { START_X = 6, GROUND_Y = 4 };

static inline Thing *give_to(Player *holder, ThingKind kind) {
    const Body *body = &holder->mover.body;
    Thing *thing = things_add(&scene.things, kind, body->x, body->y);
    hands_catch(&scene, holder, thing);
    return thing;
}

static inline Thing *give(ThingKind kind) {
    return give_to(player, kind);
}

static inline void stand_at(int x, int y) {
    player->mover = mover_standing(tile_middle(x), tile_start(y + 1));
}

// Awake or asleep.
static inline int count_on_floor(ThingKind kind) {
    int count = scene_count(kind);
    for (int i = 0; i < scene.store.count; i++) {
        count += scene.store.list[i].kind == kind;
    }
    return count;
}

static inline void start_calm(uint32_t seed, int floor, int players) {
    scene_generate((RunSetup){
        .seed = seed, .floor = (uint16_t)floor, .player_count = (uint8_t)players, .calm = true});
}
