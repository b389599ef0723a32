#include "game/sim/things/placement.h"

bool placement_find(Body *body, Box origin, const Terrain *terrain) {
    const Box box = body_box(body);
    if (body_fits(box, terrain)) {
        return true;
    }
    const Fixed across[] = {0, origin.left - box.left, origin.right - box.right};
    const Fixed down[] = {0, origin.top - box.top, origin.bottom - box.bottom};
    const Body wanted = *body;
    Fixed least = INT32_MAX;
    for (int i = 0; i < COUNT_OF(across); i++) {
        for (int j = 0; j < COUNT_OF(down); j++) {
            Body moved = wanted;
            moved.x += across[i];
            moved.y += down[j];
            const Fixed distance = int_abs(across[i]) + int_abs(down[j]);
            if (distance < least && body_fits(body_box(&moved), terrain)) {
                *body = moved;
                least = distance;
            }
        }
    }
    return least != INT32_MAX;
}
