// Finds a place for each plot that the builder left: a trial goes in the way,
// and anything else at a dead end or on a branch of its own.
#include "gen/dice.h"
#include "gen/sketch/corridor.h"
#include "gen/sketch/merge.h"
#include "gen/sketch/room_list.h"
#include "gen/stages.h"

// Tries to put a plot's room at or beside a dug cell.
typedef bool Attempt(FloorPlan *plan, const Plot *plot, Site site);

static bool in_the_way(FloorPlan *plan, const Plot *plot, Site site) {
    return sketch_is_spare(plan, site) &&
           merge_at(plan, site, plot->columns, plot->rows, plot->role);
}

static bool at_a_dead_end(FloorPlan *plan, const Plot *plot, Site site) {
    const unsigned sides = sketch_joins(plan, site);
    return (sides == 1U << SIDE_LEFT || sides == 1U << SIDE_RIGHT) && in_the_way(plan, plot, site);
}

// Hangs the room on one side of `host`, at the end of `stalk` cells of hall.
static bool hang(FloorPlan *plan, const Plot *plot, Site host, Side side, int stalk, bool apart) {
    const Site first = site_beside(host, side);
    const Site door = stalk ? site_beside(first, side) : first;
    const Role host_role = plan->sketch.roles[host.y][host.x];
    if (sketch_is_dug(plan, first) || host_role == ROLE_GATEWAY || role_is_trial(host_role)) {
        return false;
    }
    const bool leftward = side == SIDE_LEFT || (side < SIDE_LEFT && dice_chance(50));
    const bool upward = side == SIDE_TOP || (side >= SIDE_LEFT && dice_chance(50));
    const Site corner = {door.x - (leftward ? plot->columns - 1 : 0),
                         door.y - (upward ? plot->rows - 1 : 0)};
    const Box box = site_box(corner, plot->columns, plot->rows);
    const Box branch = box_including(box, site_box(first, 1, 1));
    const Box flanks = side < SIDE_LEFT ? box_grown(branch, 1, 0) : box_grown(branch, 0, 1);
    const Box ahead = site_box(site_beside(corner, side), plot->columns, plot->rows);
    if (!sketch_holds(plan, box) || !sketch_is_clear(plan, apart ? flanks : branch) ||
        (apart && !sketch_is_clear(plan, ahead)) || !sketch_lanes(plan, host, side, true, true)) {
        return false;
    }
    // If no template suits, the door stays as an alcove.
    sketch_dig(plan, door, ROLE_PLAIN);
    corridor_dig(plan, host, door, box_including(site_box(host, 1, 1), site_box(door, 1, 1)),
                 (Corridor){.role = ROLE_HALL, .kind = LINK_BOTH_WAYS});
    return sketch_raise(plan, box, plot->role) || plot->role == ROLE_PLAIN;
}

// Most side rooms have ports only at their sides.
static bool on_a_branch(FloorPlan *plan, const Plot *plot, Site host) {
    const Side side = (Side)random_range(plot->role == ROLE_PLAIN ? 0 : SIDE_LEFT, SIDE_COUNT);
    const int stalk = dice_chance(plot->role == ROLE_PLAIN ? 70 : 30);
    return hang(plan, plot, host, side, stalk, true) ||
           hang(plan, plot, host, side ^ 1, stalk, true);
}

static bool squeezed_in(FloorPlan *plan, const Plot *plot, Site host) {
    return hang(plan, plot, host, SIDE_LEFT, 0, false) ||
           hang(plan, plot, host, SIDE_RIGHT, 0, false);
}

static bool try_everywhere(FloorPlan *plan, const Plot *plot, Attempt *attempt,
                           const uint8_t *cells, int count) {
    const Shuffle order = dice_shuffle(count);
    for (int i = 0; i < count; i++) {
        if (attempt(plan, plot, site_numbered(cells[shuffle_at(order, i)]))) {
            return true;
        }
    }
    return false;
}

static void find_place(FloorPlan *plan, const Plot *plot, const uint8_t *cells, int count) {
    static Attempt *const for_plain[] = {on_a_branch, NULL};
    static Attempt *const for_trials[] = {in_the_way, on_a_branch, squeezed_in, NULL};
    static Attempt *const for_others[] = {at_a_dead_end, on_a_branch, squeezed_in, in_the_way,
                                          NULL};
    Attempt *const *attempt = plot->role == ROLE_PLAIN     ? for_plain
                              : room_list_is_passage(plot) ? for_trials
                                                           : for_others;
    while (*attempt && !try_everywhere(plan, plot, *attempt, cells, count)) {
        attempt++;
    }
}

void side_rooms_add(FloorPlan *plan, int part) {
    Sketch *sketch = &plan->sketch;
    int waiting = 0;
    for (int i = PLOT_FIRST_FREE; i < sketch->plot_count; i++) {
        waiting += !sketch->plots[i].placed;
    }
    const int stages_left = SIDE_ROOM_STAGES - part;
    int share = (waiting + stages_left - 1) / stages_left;
    uint8_t cells[SKETCH_ROWS * SKETCH_COLUMNS];
    const int count = sketch_list_dug(plan, cells);
    for (int i = PLOT_FIRST_FREE; i < sketch->plot_count && share > 0; i++) {
        if (!sketch->plots[i].placed) {
            find_place(plan, &sketch->plots[i], cells, count);
            sketch->plots[i].placed = true; // or there is no room for it
            share--;
        }
    }
}
