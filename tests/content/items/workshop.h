// What the tests of gear and its combinations share.
#pragma once

#include "content.h"
#include "content/npcs/shop.h"
#include "game/sim/player/hands.h"
#include "tests/content/gear.h"

static inline Thing *give(ThingKind kind) {
    Thing *thing = things_add(&scene.things, kind, body->x, body->y);
    hands_catch(&scene, player, thing);
    assert_int_equal(thing->holder, 1);
    return thing;
}

// Draws a floor, on which player 1 faces right with a tool.
static inline Thing *holding(const char *picture, ThingKind kind) {
    scene_draw(picture);
    player->mover.facing = 1;
    return give(kind);
}

// Waits until the tool is ready, and then presses the whip button.
static inline void use(Input aim) {
    HOLD_UNTIL(0, player->tool_ticks == 0)
    scene_tap(INPUT_WHIP | aim);
}

static inline Thing *add_stunned(ThingKind kind, int x, int y) {
    Thing *thing = scene_add(kind, x, y);
    thing->stun_ticks = UINT8_MAX;
    return thing;
}

// Makes a shop of the cell that a tile is in.
static inline void make_shop_at(int x, int y) {
    scene.plan.room_at[y / CELL_HEIGHT][x / CELL_WIDTH] = 1;
    scene.plan.rooms[0] = (Room){.role = ROLE_SHOP, .spot = TILE_SLOT_SUPPLIES};
}

static inline void start_clock(int seconds) {
    scene.clock = (Clock){.running = true, .ticks_left = (uint32_t)(seconds * TICKS_PER_SECOND)};
}

static inline unsigned layers_at(int x, int y) {
    return tilemap_layers(&scene.terrain.map, x, y);
}
