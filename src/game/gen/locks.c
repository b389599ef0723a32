// Gates cut a floor into zones, one after another along the critical path.
// Each zone holds the key to the gate that ends it, keys belong to the whole
// party and are never used up, so there is no order in which they can go wrong.
#include "game/gen/graph.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

#define TRIES 10

// The link that the critical path leaves a room by.
static Link *link_after(FloorPlan *plan, int step) {
    const int a = plan->path[step];
    const int b = plan->path[step + 1];
    Link *link = plan->links;
    while (!(link->from == a && link->to == b) && !(link->from == b && link->to == a)) {
        link++;
    }
    return link;
}

// Picks the side room that is farthest from the gate, among those that a
// player who has got as far as the gate can still go back to.
static int pick_key_room(const FloorPlan *plan, const uint8_t from_gate[MAX_ROOMS]) {
    int best = NO_ROOM;
    for (int i = 0; i < plan->room_count; i++) {
        const Room *room = &plan->rooms[i];
        if (from_gate[i] != UNREACHED && !room->on_path && room->spot == TILE_AIR &&
            room->role != ROLE_SHOP && (best == NO_ROOM || from_gate[i] > from_gate[best])) {
            best = i;
        }
    }
    return best;
}

// A zone with no side room gets one, as far back along the path as it can go.
static int find_key_room(FloorPlan *plan, int gate_step) {
    uint8_t from_gate[MAX_ROOMS];
    graph_steps(plan, plan->path[gate_step], WALK_FORWARD, from_gate);
    int room = pick_key_room(plan, from_gate);
    for (int step = 0; step <= gate_step && room == NO_ROOM; step++) {
        const int host = plan->path[step];
        room = from_gate[host] == UNREACHED ? NO_ROOM
                                            : layout_add_closet(plan, host, ROLE_TREASURE, false);
        if (room != NO_ROOM) {
            plan->rooms[room].steps = (uint8_t)(step + 1);
            plan->rooms[room].zone = plan->rooms[host].zone;
        }
    }
    return room;
}

// With the link closed and no way round it, every room of the zone leads to
// the room before the gate, since each leads to the exit; and so to the key.
static bool try_lock(FloorPlan *plan, int step, int number) {
    Link *link = link_after(plan, step);
    link->gate = (uint8_t)(TILE_GATE_1 + number);
    uint8_t beyond[MAX_ROOMS];
    graph_steps(plan, plan->path[step + 1], WALK_FORWARD | WALK_BACKWARD, beyond);
    const int key_room =
        beyond[plan->path[step]] == UNREACHED ? find_key_room(plan, step) : NO_ROOM;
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

// Lists the steps past the last gate at which the path goes sideways, as it must through a gate.
static int list_sideways_steps(const FloorPlan *plan, uint8_t steps[MAX_ROOMS]) {
    int count = 0;
    for (int step = 1; step + 1 < plan->path_length; step++) {
        const Room *room = &plan->rooms[plan->path[step]];
        if (room->zone == plan->rooms[plan->exit_room].zone &&
            layout_shared_wall(room, &plan->rooms[plan->path[step + 1]]).side >= SIDE_LEFT) {
            steps[count++] = (uint8_t)step;
        }
    }
    return count;
}

void locks_add(FloorPlan *plan, int number) {
    if (number >= plan->spec.locks) {
        return;
    }
    // The last gate of several opens to a switch.
    const int kind = number > 0 && number == plan->spec.locks - 1 ? MAX_LOCKS - 1 : number;
    uint8_t steps[MAX_ROOMS];
    const int count = list_sideways_steps(plan, steps);
    // The gates that are left share out what is left of the path. From the best
    // step it tries the one before, the one after, two before, and so on.
    const int best = (count - 1) / (plan->spec.locks - number + 1);
    for (int i = 0, tries = 0; i < 2 * count && tries < TRIES; i++) {
        const int at = best + (i % 2 ? -(i + 1) / 2 : i / 2);
        if (at >= 0 && at < count) {
            if (try_lock(plan, steps[at], kind)) {
                return;
            }
            tries++;
        }
    }
}
