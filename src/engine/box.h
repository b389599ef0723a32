// Upright rectangles, in any unit. Right and bottom edges are exclusive, so two boxes that only
// touch do not overlap.
//
//     #include "engine/box.h"
//
//     bool is_near(Box player, Box enemy) {
//         return box_overlaps(box_grown(player, 8, 2), enemy);
//     }
#pragma once

#include "engine/util.h"

typedef struct {
    int32_t left, top, right, bottom;
} Box;

static inline bool box_overlaps(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool box_contains(Box box, int x, int y) {
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

static inline bool box_equals(Box a, Box b) {
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static inline Box box_grown(Box box, int by_x, int by_y) {
    return (Box){box.left - by_x, box.top - by_y, box.right + by_x, box.bottom + by_y};
}

// Where the boxes do not overlap, the result contains nothing.
static inline Box box_clipped(Box box, Box to) {
    return (Box){int_max(box.left, to.left), int_max(box.top, to.top), int_min(box.right, to.right),
                 int_min(box.bottom, to.bottom)};
}

// The smallest box that holds both.
static inline Box box_including(Box box, Box other) {
    return (Box){int_min(box.left, other.left), int_min(box.top, other.top),
                 int_max(box.right, other.right), int_max(box.bottom, other.bottom)};
}
