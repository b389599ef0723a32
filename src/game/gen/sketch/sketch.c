#include "game/gen/sketch/sketch.h"

#include "game/gen/dice.h"

bool sketch_is_clear(const FloorPlan *plan, Box box) {
    box = box_clipped(box, sketch_bounds(plan));
    for (int y = box.top; y < box.bottom && box.left < box.right; y++) {
        if (plan->sketch.dug[y] & cell_row_span(box.left, box.right)) {
            return false;
        }
    }
    return true;
}

void sketch_dig(FloorPlan *plan, Site site, Role role) {
    CHECK(box_contains(sketch_bounds(plan), site.x, site.y));
    if (!sketch_is_dug(plan, site)) {
        plan->sketch.dug[site.y] |= 1U << site.x;
        plan->sketch.spare[site.y] |= 1U << site.x;
        plan->sketch.roles[site.y][site.x] = (uint8_t)role;
    }
}

void sketch_join(FloorPlan *plan, Site site, Side side, LinkKind kind) {
    const Site next = site_beside(site, side);
    const bool back = kind == LINK_BOTH_WAYS;
    CHECK(sketch_is_dug(plan, site) && sketch_is_dug(plan, next));
    plan->sketch.ways[site.y][site.x] |= (uint8_t)(WAY_OUT(side) | (back ? WAY_IN(side) : 0));
    plan->sketch.ways[next.y][next.x] |=
        (uint8_t)(WAY_IN(side ^ 1) | (back ? WAY_OUT(side ^ 1) : 0));
}

// Where the two lanes on a side of a cell are among the ports of a room that covers `box`.
static int first_lane(Box box, Site site, Side side) {
    const int along = side < SIDE_LEFT ? site.x - box.left : site.y - box.top;
    return port_first(box.right - box.left, box.bottom - box.top, side) + 2 * along;
}

unsigned sketch_lanes(const FloorPlan *plan, Site site, Side side, bool way_in, bool way_out) {
    const int index = plan_room_at(plan, site.x, site.y);
    if (index == NO_ROOM) {
        return 3;
    }
    const Room *room = &plan->rooms[index];
    const PortSet ports = (way_in ? room->ways_in : ~0U) & (way_out ? room->ways_out : ~0U);
    const Box box = site_box((Site){room->x, room->y}, room->columns, room->rows);
    return ports >> first_lane(box, site, side) & 3;
}

Site sketch_corner_for(const FloorPlan *plan, int plot, Site corner) {
    const Plot *size = &plan->sketch.plots[plot];
    const int margin = plot == PLOT_LANDMARK;
    return (Site){int_clamp(corner.x, margin, plan->spec.columns - margin - size->columns),
                  int_clamp(corner.y, 0, plan->spec.rows - size->rows)};
}

static void mark_cells(FloorPlan *plan, Box box, Role role, bool spare) {
    Sketch *sketch = &plan->sketch;
    const CellRow span = cell_row_span(box.left, box.right);
    for (int y = box.top; y < box.bottom; y++) {
        sketch->dug[y] |= span;
        sketch->spare[y] = spare ? sketch->spare[y] | span : sketch->spare[y] & ~span;
        for (int x = box.left; x < box.right; x++) {
            sketch->roles[y][x] = (uint8_t)role;
        }
    }
}

static CellRow wall_if_shut(const FloorPlan *plan, int x, int y, Side side) {
    return sketch_lanes(plan, (Site){x, y}, side, true, true) ? 0 : 1U << x;
}

static void put_landmark(FloorPlan *plan, Box box) {
    Sketch *sketch = &plan->sketch;
    mark_cells(plan, box, ROLE_LANDMARK, false);
    layout_add_template(plan, box.left, box.top, ROLE_LANDMARK, &sketch->landmark);
    for (int y = box.top; y < box.bottom; y++) {
        sketch->wall_right[y] = wall_if_shut(plan, box.left, y, SIDE_LEFT) >> 1 |
                                wall_if_shut(plan, box.right - 1, y, SIDE_RIGHT);
    }
    for (int x = box.left; x < box.right; x++) {
        sketch->wall_below[box.bottom - 1] |= wall_if_shut(plan, x, box.bottom - 1, SIDE_BOTTOM);
        if (box.top > 0) {
            sketch->wall_below[box.top - 1] |= wall_if_shut(plan, x, box.top, SIDE_TOP);
        }
    }
}

void sketch_place(FloorPlan *plan, int index, Site corner) {
    Plot *plot = &plan->sketch.plots[index];
    plot->x = (uint8_t)corner.x;
    plot->y = (uint8_t)corner.y;
    plot->placed = true;
    const Box box = plot_box(plot);
    CHECK(sketch_holds(plan, box));
    if (plot->role == ROLE_LANDMARK) {
        put_landmark(plan, box);
        return;
    }
    const bool door = plot->role == ROLE_GATEWAY;
    mark_cells(plan, box, door ? ROLE_GATEWAY : ROLE_PLAIN, !door);
    const int shaft = dice_chance(50) ? box.left : box.right - 1;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left + 1; x < box.right; x++) {
            sketch_join(plan, (Site){x, y}, SIDE_LEFT, LINK_BOTH_WAYS);
        }
        if (y > box.top) {
            sketch_join(plan, (Site){shaft, y}, SIDE_TOP, LINK_BOTH_WAYS);
        }
    }
}

// Adds what the ways out of the box from one of its cells ask of a template.
// Two challenges never adjoin, so that there is always room for a checkpoint.
static bool add_needs(const FloorPlan *plan, Box box, Site site, TemplateQuery *query) {
    const unsigned ways = plan->sketch.ways[site.y][site.x];
    for (unsigned sides = sketch_joins(plan, site); sides; sides &= sides - 1) {
        const Side side = (Side)__builtin_ctz(sides);
        const Site next = site_beside(site, side);
        if (box_contains(box, next.x, next.y)) {
            continue;
        }
        if (role_is_challenge(query->role) &&
            role_is_challenge(plan->sketch.roles[next.y][next.x])) {
            return false;
        }
        PortNeed *need = &query->needs[query->need_count++];
        need->way_in = ways & WAY_IN(side);
        need->way_out = ways & WAY_OUT(side);
        need->ports = sketch_lanes(plan, next, side ^ 1, need->way_out, need->way_in)
                      << first_lane(box, site, side);
    }
    return true;
}

_Static_assert(MAX_NEEDS >= 2 * ROOM_MAX_SPAN, "each cell of a border may have a need");

bool sketch_raise(FloorPlan *plan, Box box, Role role) {
    TemplateQuery query = {
        .role = role, .columns = box.right - box.left, .rows = box.bottom - box.top};
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const Site site = {x, y};
            if (sketch_is_dug(plan, site) &&
                !(sketch_is_spare(plan, site) && add_needs(plan, box, site, &query))) {
                return false;
            }
        }
    }
    TemplateEntry entry;
    if (query.need_count == 0 || !catalog_pick(plan, &query, &entry)) {
        return false;
    }
    mark_cells(plan, box, role, false);
    layout_add_template(plan, box.left, box.top, role, &entry);
    return true;
}
