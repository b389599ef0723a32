// Gates cut a floor into zones, one after another along the critical path.
// Each zone holds the key to the gate that ends it, keys belong to the whole
// party and are never used up, so there is no order in which they can go wrong.
#include "gen/graph.h"
#include "gen/layout.h"
#include "gen/stages.h"

#define TRIES 4

// The sideways link between two rooms, if that is how they join.
static Link *sideways_link(FloorPlan *plan, int a, int b) {
    if (layout_seam(&plan->rooms[a], &plan->rooms[b]).side < SIDE_LEFT) {
        return NULL;
    }
    for (int i = 0; i < plan->link_count; i++) {
        Link *link = &plan->links[i];
        if ((link->from == a && link->to == b) || (link->from == b && link->to == a)) {
            return link;
        }
    }
    return NULL;
}

// Picks the side room that is farthest from the gate, among those that a
// player who has got as far as the gate can still go back to.
static int pick_key_room(const FloorPlan *plan, int before_gate) {
    uint8_t from_gate[MAX_ROOMS];
    graph_steps(plan, before_gate, WALK_FORWARD, from_gate);
    int best = NO_ROOM;
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        if (from_gate[i] != UNREACHED && !room->on_path && room->spot == TILE_AIR &&
            (best == NO_ROOM || from_gate[i] > from_gate[best])) {
            best = i;
        }
    }
    return best;
}

// With the link closed and no way round it, every room of the zone leads to
// the room before the gate, since each leads to the exit; and so to the key.
static bool try_lock(FloorPlan *plan, Link *link, int step, int number) {
    link->gate = (uint8_t)(TILE_GATE_1 + number);
    uint8_t beyond[MAX_ROOMS];
    graph_steps(plan, plan->path[step + 1], WALK_FORWARD | WALK_BACKWARD, beyond);
    const int key_room =
        beyond[plan->path[step]] == UNREACHED ? pick_key_room(plan, plan->path[step]) : NO_ROOM;
    if (key_room == NO_ROOM) {
        link->gate = 0;
        return false;
    }
    plan->rooms[key_room].spot = (uint8_t)(TILE_SLOT_KEY_1 + number);
    for (int i = 0; i < plan->room_count; i++) {
        if (beyond[i] != UNREACHED) {
            plan->rooms[i].zone++;
        }
    }
    return true;
}

void locks_add(FloorPlan *plan, int number) {
    if (number >= plan->spec.locks) {
        return;
    }
    // The last gate of several opens to a switch.
    const int kind = number > 0 && number == plan->spec.locks - 1 ? MAX_LOCKS - 1 : number;
    const int last_zone = plan->rooms[plan->exit_room].zone;
    int step = (plan->path_length - 1) * (number + 1) / (plan->spec.locks + 1);
    for (int tries = 0; tries < TRIES && step + 1 < plan->path_length; step++) {
        Link *link = sideways_link(plan, plan->path[step], plan->path[step + 1]);
        if (link && plan->rooms[plan->path[step]].zone == last_zone) {
            tries = try_lock(plan, link, step, kind) ? TRIES : tries + 1;
        }
    }
}
