// What the tests of the sinkhole's rule and creatures share.
#pragma once

#include "content.h"
#include "content/chapters/sinkhole/updraft.h"
#include "tests/content/creatures.h"

#include <string.h>

#define SHAFT_X 6
#define SHAFT_FLOOR_Y 39 // the row in which one stands

// A dry shaft eleven tiles wide, with the player about to fall from the top of its middle.
static inline void draw_shaft(void) {
    static const char row[] = "#...........#\n";
    const size_t length = sizeof row - 1;
    char picture[(SHAFT_FLOOR_Y + 2) * sizeof row] = {0};
    for (size_t y = 0; y <= SHAFT_FLOOR_Y; y++) {
        memcpy(picture + y * length, row, length);
    }
    memcpy(picture + (SHAFT_FLOOR_Y + 1) * length, "#############\n", sizeof row);
    picture[length + SHAFT_X] = '1';
    scene_draw(picture);
    scene.plan.spec.chapter = CHAPTER_SINKHOLE;
    mover_knock(&player->mover, 0, 0);
}

static inline int player_row(void) {
    return tile_containing(player->mover.body.y - FIXED_EPSILON);
}

static inline void fall_to(int row, Input input) {
    HOLD_UNTIL(input, player_row() >= row)
}

static inline void land(Input input) {
    HOLD_UNTIL(input, player->mover.body.grounded)
}

// Falls to a row, and adds a thing some rows below it, where it is awake.
static inline Thing *fall_toward(ThingKind kind, int row, int rows_below) {
    fall_to(row, 0);
    return stand(kind, SHAFT_X, row + rows_below);
}
