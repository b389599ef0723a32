// What the tests of each chapter's creatures share.
#pragma once

#include "game/sim/things/ai.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#define FULL_HEALTH 4
#define ROOF_Y 1
#define FLOOR_Y 4
#define PLAYER_X 6

static Player *const player = &scene.players[0];

// An empty hall four tiles high, with the player facing right.
static inline void draw_hall(void) {
    scene_draw("####################\n"
               "#..................#\n"
               "#..................#\n"
               "#..................#\n"
               "#.....1............#\n"
               "####################\n");
}

// Stands a creature in a tile, facing left.
static inline Thing *stand(ThingKind kind, int x, int y) {
    Thing *thing = scene_add(kind, x, y);
    thing->facing = -1;
    return thing;
}

static inline Thing *hang(ThingKind kind, int x) {
    Thing *thing = stand(kind, x, ROOF_Y);
    thing->body.y = tile_start(ROOF_Y) + FIXED(thing->body.height_px);
    return thing;
}

// Waits for a warning, and checks that it is heard, seen, and long enough to act on.
static inline void await_warning(const Thing *thing, EventKind noise) {
    const int health = player->health;
    HOLD_UNTIL(0, thing->phase == AI_WARN)
    assert_true(scene_events(noise) > 0);
    scene_hold(0, 20);
    assert_int_equal(thing->pose, AI_WARN);
    assert_int_equal(player->health, health);
}

static inline void await_harm_by(ThingKind kind) {
    HOLD_UNTIL(0, player->cause != CAUSE_NONE)
    assert_int_equal(player->cause, CAUSE_THING + kind);
}

static inline void whip(void) {
    scene_tap(INPUT_WHIP);
    scene_hold(0, WHIP_TICKS);
}

// Drops the player on to a creature, and waits until they have met.
static inline void land_on(const Thing *thing) {
    player->mover = mover_standing(thing->body.x, body_box(&thing->body).top - FIXED(4));
    mover_knock(&player->mover, 0, FIXED(2));
    scene_hold(0, 4);
}
