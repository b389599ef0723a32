#include "game/gen/graph.h"

void graph_steps(const FloorPlan *plan, int start, unsigned walk, uint8_t steps[MAX_ROOMS]) {
    // A list of arcs for each room. Arc 2n follows link n, and arc 2n + 1 goes against it.
    int16_t first_arc[MAX_ROOMS];
    int16_t next_arc[2 * MAX_LINKS];
    bytes_fill(first_arc, 0xFF, sizeof first_arc);
    for (int arc = 0; arc < 2 * plan->link_count; arc++) {
        const Link *link = &plan->links[arc / 2];
        const bool allowed =
            link->kind == LINK_BOTH_WAYS || (walk & (arc % 2 ? WALK_BACKWARD : WALK_FORWARD));
        if (allowed && (!link->gate || (walk & WALK_THROUGH_GATES))) {
            const int room = arc % 2 ? link->to : link->from;
            next_arc[arc] = first_arc[room];
            first_arc[room] = (int16_t)arc;
        }
    }

    uint8_t queue[MAX_ROOMS];
    int length = 0;
    bytes_fill(steps, UNREACHED, MAX_ROOMS);
    steps[start] = 0;
    queue[length++] = (uint8_t)start;
    for (int i = 0; i < length; i++) {
        for (int arc = first_arc[queue[i]]; arc >= 0; arc = next_arc[arc]) {
            const uint8_t room = arc % 2 ? plan->links[arc / 2].from : plan->links[arc / 2].to;
            if (steps[room] == UNREACHED) {
                steps[room] = (uint8_t)(steps[queue[i]] + 1);
                queue[length++] = room;
            }
        }
    }
}
