#include "game/sim/things/reach.h"

#define STEP FIXED(4)

typedef struct {
    Fixed x, y;
} Point;

static Point nearest_in(Box box, Point to) {
    return (Point){int_clamp(to.x, box.left, box.right - FIXED_EPSILON),
                   int_clamp(to.y, box.top, box.bottom - FIXED_EPSILON)};
}

static bool is_open(const Terrain *terrain, Fixed x, Fixed y) {
    return body_fits((Box){x, y, x + FIXED_EPSILON, y + FIXED_EPSILON}, terrain);
}

// Neither end is tested.
static bool line_is_clear(const Terrain *terrain, Point from, Point to) {
    const int steps = 1 + int_max(int_abs(to.x - from.x), int_abs(to.y - from.y)) / STEP;
    Point last = from;
    for (int i = 1; i <= steps; i++) {
        const Point next = {from.x + (to.x - from.x) * i / steps,
                            from.y + (to.y - from.y) * i / steps};
        // A step must not slip between two tiles that touch at a corner.
        if ((i < steps && !is_open(terrain, next.x, next.y)) ||
            (!is_open(terrain, next.x, last.y) && !is_open(terrain, last.x, next.y))) {
            return false;
        }
        last = next;
    }
    return true;
}

bool reach_is_clear(const Terrain *terrain, Box source, Box target) {
    if (box_overlaps(source, target)) {
        return true;
    }
    // The nearest point settles most blows. The corners are for what is partly behind a ledge.
    const Point aims[] = {{source.left, source.top},
                          {target.left, target.top},
                          {target.right, target.top},
                          {target.left, target.bottom},
                          {target.right, target.bottom}};
    for (int i = 0; i < COUNT_OF(aims); i++) {
        const Point to = nearest_in(target, aims[i]);
        if (line_is_clear(terrain, nearest_in(source, to), to)) {
            return true;
        }
    }
    return false;
}
