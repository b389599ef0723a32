// Fills the cells that the builder left as rock, so that there is something behind every wall.
#include "game/gen/dice.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

#define PERCENT_SIDE_CAVES 45 // of the cells that could be one
#define PERCENT_TUNNELS 60    // of the rest, but for those that can be seen from the path
#define PERCENT_NESTS 30      // of what is then left; the others are vaults

static bool is_sketched(const FloorPlan *plan) {
    return plan->sketch.plot_count > 0;
}

// A room with a purpose keeps to the ways that it has. One side cave leads to no other.
static bool may_branch(const FloorPlan *plan, int host, int first_cave) {
    const Role role = host == NO_ROOM ? ROLE_COUNT : plan->rooms[host].role;
    return host < first_cave && (role == ROLE_PLAIN || role == ROLE_HALL || role == ROLE_LANDMARK);
}

void fill_side_caves(FloorPlan *plan) {
    const int first_cave = plan->room_count;
    for (int y = 0; y < plan->spec.rows && is_sketched(plan); y++) {
        for (int x = 0; x < plan->spec.columns; x++) {
            if (plan->room_at[y][x]) {
                continue;
            }
            const int left = plan_room_at(plan, x - 1, y);
            const int host =
                may_branch(plan, left, first_cave) ? left : plan_room_at(plan, x + 1, y);
            if (!may_branch(plan, host, first_cave) || !dice_chance(PERCENT_SIDE_CAVES)) {
                continue;
            }
            const int cave = layout_extend(plan, host, x, y, ROLE_PLAIN, LINK_BOTH_WAYS);
            if (cave != NO_ROOM) {
                plan->rooms[cave].steps = plan->rooms[host].steps + 1;
                plan->rooms[cave].zone = plan->rooms[host].zone;
            }
        }
    }
}

static bool is_open(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x, y);
    return room != NO_ROOM && !plan->rooms[room].sealed;
}

// A little solid rock breaks up the grid: a cell at a time, and never where a bomb set against a
// room's wall would find nothing. The cells to the left and above have been filled already.
static bool stays_rock(const FloorPlan *plan, int x, int y) {
    return (x == 0 || plan->room_at[y][x - 1]) && (y < 1 || plan->room_at[y - 1][x]) &&
           (y < 2 || plan->room_at[y - 2][x]) && !is_open(plan, x - 1, y) &&
           !is_open(plan, x + 1, y);
}

static bool is_on_path(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x, y);
    return room != NO_ROOM && plan->rooms[room].on_path;
}

static Role choose_role(const FloorPlan *plan, int x, int y) {
    const bool in_sight =
        is_on_path(plan, x - 1, y) || is_on_path(plan, x + 1, y) || is_on_path(plan, x, y - 1);
    if (!in_sight && dice_chance(PERCENT_TUNNELS)) {
        return ROLE_TUNNEL;
    }
    return dice_chance(PERCENT_NESTS) ? ROLE_NEST : ROLE_VAULT;
}

// They share a zone, so ports_open() joins neighbours into back ways through the rock.
void fill_sealed_rooms(FloorPlan *plan) {
    for (int y = 0; y < plan->spec.rows && is_sketched(plan); y++) {
        for (int x = 0; x < plan->spec.columns; x++) {
            if (plan->room_at[y][x] || stays_rock(plan, x, y)) {
                continue;
            }
            const Role role = choose_role(plan, x, y);
            Room *room = &plan->rooms[layout_add(plan, x, y, role)];
            room->sealed = true;
            room->zone = SEALED_ZONE;
            room->heat = role == ROLE_NEST ? MAX_HEAT : 0;
        }
    }
}
