#include "engine/world/body.h"

// The most that a sideways move climbs, and enough for a slope at a run.
#define STEP_HEIGHT FIXED(3)
#define NUDGE_LIMIT FIXED(4)
#define SPIKE_DEPTH (TILE_SIZE * 3 / 8) // how far down their tile the points are
#define NO_SURFACE INT32_MAX

static Box box_moved(Box box, Fixed dx, Fixed dy) {
    return (Box){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

static bool shares_columns(Box a, Box b) {
    return a.left < b.right && b.left < a.right;
}

static TileDef def_at(const TileMap *map, int column, int row) {
    return map->defs[tilemap_at(map, column, row) & TILE_KIND_MASK];
}

// The highest point of a supporting tile between the box's sides.
static Fixed surface_of(TileDef tile, int column, int row, Box box) {
    if (!(tile.layers & TILE_SLOPE)) {
        return tile_start(row);
    }
    if (tile.traits & TILE_RISES_LEFT) {
        return tile_start(row) + int_max(0, box.left - tile_start(column));
    }
    return tile_start(row) + int_max(0, tile_start(column + 1) - box.right);
}

// The highest surface of any blocking tile that the box cuts into, or its own bottom.
static Fixed tiles_top(Box box, const TileMap *map) {
    const int first_column = tile_containing(box.left);
    const int last_column = tile_containing(box.right - FIXED_EPSILON);
    Fixed top = box.bottom;
    for (int row = tile_containing(box.top); tile_start(row) < top; row++) {
        for (int column = first_column; column <= last_column; column++) {
            const TileDef tile = def_at(map, column, row);
            if (tile.layers & TILE_BLOCKING) {
                top = int_min(top, surface_of(tile, column, row, box));
            }
        }
    }
    return top;
}

static Fixed obstacle_top(Box box, const Terrain *terrain) {
    Fixed top = tiles_top(box, &terrain->map);
    for (int i = 0; i < terrain->lift_count; i++) {
        const LiftPose *lift = &terrain->lifts[i];
        if (lift_is_solid(lift) && box_overlaps(box, lift->box)) {
            top = int_min(top, lift->box.top);
        }
    }
    return top;
}

bool body_fits(Box box, const Terrain *terrain) {
    return obstacle_top(box, terrain) == box.bottom;
}

bool body_fits_tiles(Box box, const TileMap *map) {
    return tiles_top(box, map) == box.bottom;
}

void body_launch(Body *body, Fixed vx, Fixed vy) {
    body->vx = (int16_t)int_clamp(vx, -BODY_MAX_SPEED, BODY_MAX_SPEED);
    body->vy = (int16_t)int_clamp(vy, -BODY_MAX_SPEED, BODY_MAX_SPEED);
}

// How far the box must rise to move by `dx`, or -1 if it cannot.
static Fixed rise_needed(Box box, const Terrain *terrain, Fixed dx) {
    const Box moved = box_moved(box, dx, 0);
    const Fixed rise = moved.bottom - obstacle_top(moved, terrain);
    if (rise == 0) {
        return 0;
    }
    const bool can_rise =
        rise <= int_min(int_abs(dx), STEP_HEIGHT) && body_fits(box_moved(moved, 0, -rise), terrain);
    return can_rise ? rise : -1;
}

bool body_shift_x(Body *body, const Terrain *terrain, Fixed dx) {
    if (dx == 0) {
        return false;
    }
    const Box box = body_box(body);
    Fixed rise = rise_needed(box, terrain, dx);
    const bool blocked = rise < 0;
    if (blocked) {
        // Bisect for the longest move that works. The first try settles the
        // usual case, a body that is already pressed against the wall.
        const int direction = int_sign(dx);
        Fixed works = 0;
        Fixed fails = int_abs(dx);
        rise = 0;
        for (Fixed trial = FIXED_EPSILON; fails - works > 1; trial = (works + fails) / 2) {
            const Fixed needed = rise_needed(box, terrain, trial * direction);
            if (needed < 0) {
                fails = trial;
            } else {
                works = trial;
                rise = needed;
            }
        }
        dx = works * direction;
    }
    body->x += dx;
    body->y -= rise;
    return blocked;
}

// The first surface at most `reach` below the feet.
static Fixed ground_within(const Body *body, const Terrain *terrain, Fixed reach) {
    const Box box = body_box(body);
    const int first_column = tile_containing(box.left);
    const int last_column = tile_containing(box.right - FIXED_EPSILON);
    const unsigned holds = body->dropping ? TILE_BLOCKING : TILE_SUPPORT;
    Fixed ground = NO_SURFACE;
    for (int row = tile_containing(body->y); tile_start(row) <= body->y + reach; row++) {
        for (int column = first_column; column <= last_column; column++) {
            const TileDef tile = def_at(&terrain->map, column, row);
            if (tile.layers & holds) {
                const Fixed surface = surface_of(tile, column, row, box);
                if (surface >= body->y) {
                    ground = int_min(ground, surface);
                }
            }
        }
    }
    for (int i = 0; i < terrain->lift_count; i++) {
        const LiftPose *lift = &terrain->lifts[i];
        if (shares_columns(box, lift->box) && lift->box.top >= body->y &&
            !(body->dropping && lift->kind == LIFT_DECK)) {
            ground = int_min(ground, lift->box.top);
        }
    }
    return ground <= body->y + reach ? ground : NO_SURFACE;
}

// How far the body can rise, up to `reach`.
static Fixed headroom(const Body *body, const Terrain *terrain, Fixed reach) {
    const Box box = body_box(body);
    const int row = tile_containing(box.top - reach);
    if (row != tile_containing(box.top)) {
        const int last_column = tile_containing(box.right - FIXED_EPSILON);
        for (int column = tile_containing(box.left); column <= last_column; column++) {
            if (tilemap_layers(&terrain->map, column, row) & TILE_BLOCKING) {
                reach = box.top - tile_start(row + 1);
            }
        }
    }
    for (int i = 0; i < terrain->lift_count; i++) {
        const LiftPose *lift = &terrain->lifts[i];
        if (lift_is_solid(lift) && shares_columns(box, lift->box) && lift->box.bottom <= box.top) {
            reach = int_min(reach, box.top - lift->box.bottom);
        }
    }
    return reach;
}

bool body_shift_y(Body *body, const Terrain *terrain, Fixed dy) {
    if (dy < 0) {
        const Fixed room = headroom(body, terrain, -dy);
        body->y -= room;
        return room < -dy;
    }
    const Fixed ground = ground_within(body, terrain, dy);
    body->y = int_min(ground, body->y + dy);
    return ground != NO_SURFACE;
}

unsigned body_move(Body *body, const Terrain *terrain) {
    body_launch(body, body->vx, body->vy);
    // Downhill, the ground falls away as fast as the body advances.
    const Fixed cling = body->grounded ? int_min(int_abs(body->vx), STEP_HEIGHT) + FIXED(1) : 0;
    unsigned hits = 0;
    if (body_shift_x(body, terrain, body->vx)) {
        body->vx = 0;
        hits |= BODY_HIT_WALL;
    }
    if (body->vy < 0) {
        hits |= body_shift_y(body, terrain, body->vy) ? BODY_HIT_CEILING : 0;
    } else {
        const Fixed ground = ground_within(body, terrain, int_max(body->vy, cling));
        body->y = ground == NO_SURFACE ? body->y + body->vy : ground;
        hits |= ground == NO_SURFACE ? 0 : BODY_HIT_GROUND;
    }
    if (hits & (BODY_HIT_CEILING | BODY_HIT_GROUND)) {
        body->vy = 0;
    }
    body->grounded = hits & BODY_HIT_GROUND;
    return hits;
}

// Moves a body that overlaps a crusher by a short way, if that frees it.
static bool escape(Body *body, const Terrain *terrain, Fixed dx, Fixed dy, Fixed limit) {
    if (int_abs(dx + dy) > limit || !body_fits(box_moved(body_box(body), dx, dy), terrain)) {
        return false;
    }
    body->x += dx;
    body->y += dy;
    return true;
}

// True if the body got clear: pushed ahead of the crusher, or nudged off its edge.
static bool give_way(Body *body, const Terrain *terrain, const LiftPose *lift) {
    const Box box = body_box(body);
    const Fixed limit = int_max(NUDGE_LIMIT, int_abs(lift->dx + lift->dy));
    const Fixed left = lift->box.left - box.right;
    const Fixed right = lift->box.right - box.left;
    const Fixed up = lift->box.top - box.bottom;
    const Fixed down = lift->box.bottom - box.top;
    const Fixed ahead_x = lift->dx == 0 ? 0 : (lift->dx < 0 ? left : right);
    const Fixed ahead_y = lift->dy == 0 ? 0 : (lift->dy < 0 ? up : down);
    return escape(body, terrain, ahead_x, ahead_y, limit) ||
           escape(body, terrain, left, 0, limit) || escape(body, terrain, right, 0, limit) ||
           escape(body, terrain, 0, up, limit) || escape(body, terrain, 0, down, limit);
}

bool body_meet_lifts(Body *body, const Terrain *terrain) {
    const Box near = box_grown(body_box(body), TILE_SIZE, TILE_SIZE);
    bool crushed = false;
    for (int i = 0; i < terrain->lift_count; i++) {
        const LiftPose *lift = &terrain->lifts[i];
        if (!box_overlaps(near, lift->box)) {
            continue;
        }
        const Box before = box_moved(lift->box, -lift->dx, -lift->dy);
        if (!(body->dropping && lift->kind == LIFT_DECK) &&
            shares_columns(body_box(body), before)) {
            const bool riding = body->grounded && body->y == before.top;
            const bool scooped = body->y > lift->box.top && body->y <= before.top;
            if (riding || scooped) {
                body_shift_y(body, terrain, lift->box.top - body->y);
                body_shift_x(body, terrain, lift->dx);
            }
        }
        if (lift_is_solid(lift) && box_overlaps(body_box(body), lift->box)) {
            crushed |= !give_way(body, terrain, lift);
        }
    }
    return crushed;
}

unsigned body_ground_layers(const Body *body, const TileMap *map) {
    const Box box = body_box(body);
    return tilemap_layers_at_point(map, box.left, body->y) |
           tilemap_layers_at_point(map, box.right - FIXED_EPSILON, body->y);
}

int body_footing_column(const Body *body, const TileMap *map, int own_column) {
    const Box box = body_box(body);
    const int columns[] = {own_column, tile_containing(box.left),
                           tile_containing(box.right - FIXED_EPSILON)};
    for (int i = 0; i < COUNT_OF(columns); i++) {
        if (tilemap_layers(map, columns[i], tile_containing(body->y)) & TILE_SUPPORT) {
            return columns[i];
        }
    }
    return own_column;
}

bool body_fell_on_spikes(const Body *body, const TileMap *map, Fixed old_y) {
    const int row = tile_containing(body->y - FIXED_EPSILON);
    const Fixed points = tile_start(row) + SPIKE_DEPTH;
    if (old_y > points || body->y <= points) {
        return false;
    }
    // Only the middle of the body counts, so a graze is forgiven.
    return tilemap_layers(map, tile_containing(body->x - FIXED(1)), row) &
           tilemap_layers(map, tile_containing(body->x + FIXED(1) - FIXED_EPSILON), row) &
           TILE_HAZARD;
}
