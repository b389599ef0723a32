#include "game/gen/dice.h"
#include "game/gen/graph.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

static void add_secrets(FloorPlan *plan) {
    CHECK(plan->spec.secrets <= MAX_SECRETS);
    const Shuffle hosts = dice_shuffle(plan->room_count);
    for (int i = 0, added = 0; i < (int)hosts.count && added < plan->spec.secrets; i++) {
        const int secret = layout_add_closet(plan, shuffle_at(hosts, i), ROLE_SECRET, true);
        if (secret != NO_ROOM) {
            plan->links[plan->link_count - 1].gate = TILE_CRACKED;
            plan->rooms[secret].zone = (uint8_t)(MAX_LOCKS + ++added); // a zone of its own
        }
    }
}

// The room that a shortest way to `room` comes from.
static int room_before(const FloorPlan *plan, int room) {
    const int steps = plan->rooms[room].steps - 1;
    EACH_LINK_OF (link, plan, room) {
        if (link->to == room && plan->rooms[link->from].steps == steps) {
            return link->from;
        }
        if (link->from == room && link->kind == LINK_BOTH_WAYS &&
            plan->rooms[link->to].steps == steps) {
            return link->to;
        }
    }
    return plan->entrance_room;
}

void route_find(FloorPlan *plan) {
    add_secrets(plan);
    uint8_t steps[MAX_ROOMS];
    graph_steps(plan, plan->entrance_room, WALK_FORWARD | WALK_THROUGH_GATES, steps);
    for (int i = 0; i < plan->room_count; i++) {
        CHECK(steps[i] != UNREACHED);
        plan->rooms[i].steps = steps[i];
    }
    plan->path_length = (uint8_t)(steps[plan->exit_room] + 1);
    for (int i = plan->path_length - 1, room = plan->exit_room; i >= 0; i--) {
        plan->path[i] = (uint8_t)room;
        plan->rooms[room].on_path = true;
        room = room_before(plan, room);
    }
    plan->rooms[plan->entrance_room].spot = TILE_ENTRANCE;
    plan->rooms[plan->exit_room].spot = TILE_EXIT;
}
