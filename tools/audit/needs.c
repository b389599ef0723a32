#include "tools/audit/needs.h"

#include "tools/prove/ground.h"

// How far above and below its start a macro can take a player.
#define RISE_ROWS 4
#define FALL_ROWS 10

typedef struct {
    Ground *ground;
    bool *touched; // for each tile
    bool *reached; // for each place
    GArray *queue; // of the places reached, in order
} Search;

static Tile as_allowed(Tile tile) {
    const TileKind kind = tile_kind(tile);
    if (kind == TILE_CRUMBLING || kind == TILE_TRACK) {
        return TILE_PLANK;
    }
    return kind == TILE_CRACKED || (kind >= TILE_GATE_1 && kind <= TILE_GATE_3) ? TILE_AIR : tile;
}

static void reach(Search *search, int place) {
    if (place != NOWHERE && !search->reached[place]) {
        search->reached[place] = true;
        g_array_append_val(search->queue, place);
    }
}

static void play(Search *search, int from, MacroSet macros) {
    const Ground *ground = search->ground;
    const Place start = ground_place(ground, from);
    Mover mover;
    place_start(start, &ground->terrain, &mover);
    for (; macros; macros &= macros - 1) {
        if (!macro_suits(__builtin_ctzll(macros), start.rest)) {
            continue;
        }
        Attempt attempt = attempt_begin(__builtin_ctzll(macros), start, mover);
        do {
            const Box box = body_box(&attempt.mover.body);
            const int x = tile_containing(attempt.mover.body.x);
            search->touched[tile_containing(box.top) * ground->width + x] = true;
            search->touched[tile_containing(box.bottom - FIXED_EPSILON) * ground->width + x] = true;
        } while (attempt_step(&attempt, ground));
        reach(search, attempt.end);
    }
}

static bool is_within_reach(const Search *search, int tile) {
    return search->touched[tile] || search->touched[tile - 1] || search->touched[tile + 1];
}

// Leaps are nearly the whole cost, so they are played only where they might find something new.
static bool is_near_anything_new(const Search *search, int from) {
    const Ground *ground = search->ground;
    const Place start = ground_place(ground, from);
    const Box near = box_clipped((Box){start.x - MACRO_MAX_COLUMNS - 1, start.y - RISE_ROWS,
                                       start.x + MACRO_MAX_COLUMNS + 2, start.y + FALL_ROWS},
                                 tilemap_bounds(&ground->terrain.map));
    for (int y = near.top; y < near.bottom; y++) {
        for (int tile = y * ground->width + near.left; tile < y * ground->width + near.right;
             tile++) {
            if (!ground->entered[tile]) {
                continue;
            }
            const bool can_stand = ground->rests[tile] & (1 << REST_STANDING | 1 << REST_LADDER);
            if ((can_stand && !search->touched[tile]) ||
                (tile_holds_loot(ground->tiles[tile]) && !is_within_reach(search, tile))) {
                return true;
            }
        }
    }
    return false;
}

// Spreads through water, and returns whether that touched anything new.
static bool dive(Search *search) {
    const Ground *ground = search->ground;
    bool found = false;
    for (int tile = ground->width; tile < ground->width * (ground->height - 1); tile++) {
        if (!search->touched[tile] && (ground->tiles[tile] & TILE_WATER) && ground->entered[tile] &&
            (is_within_reach(search, tile) || search->touched[tile - ground->width] ||
             search->touched[tile + ground->width])) {
            found = search->touched[tile] = true;
            reach(search,
                  ground->rests[tile] & 1 << REST_STANDING ? tile * REST_KIND_COUNT : NOWHERE);
        }
    }
    return found;
}

static void explore(Search *search) {
    const GArray *queue = search->queue;
    guint stepped = 0;
    guint leapt = 0;
    while (leapt < queue->len || dive(search)) {
        if (stepped < queue->len) {
            play(search, g_array_index(queue, int, stepped++), MACRO_STEPS);
        } else if (leapt < queue->len) {
            const int from = g_array_index(queue, int, leapt++);
            play(search, from, is_near_anything_new(search, from) ? MACRO_ALL & ~MACRO_STEPS : 0);
        }
    }
}

uint8_t *needs_find(const WholeFloor *floor) {
    const size_t area = (size_t)floor->width * (size_t)floor->height;
    g_autofree Tile *tiles = g_new(Tile, area);
    for (size_t i = 0; i < area; i++) {
        tiles[i] = as_allowed(floor->tiles[i]);
    }
    g_autofree bool *touched = g_new0(bool, area);
    g_autofree bool *reached = g_new0(bool, (area * REST_KIND_COUNT));
    g_autoptr(GArray) queue = g_array_new(false, false, sizeof(int));
    Search search = {ground_new(floor->width, floor->height), touched, reached, queue};
    const Place entrance = {floor->plan.entrance_x, floor->plan.entrance_y, REST_STANDING};
    ground_set_tiles(search.ground, tiles);
    ground_enter(search.ground, entrance.x, entrance.y);
    reach(&search, ground_number(search.ground, entrance));
    explore(&search);

    uint8_t *needs = g_new(uint8_t, area);
    for (int i = 0; i < (int)area; i++) {
        if (!search.ground->entered[i]) {
            needs[i] = NEED_BOMB;
        } else {
            needs[i] = is_within_reach(&search, i) ? NEED_NOTHING : NEED_ROPE;
        }
    }
    ground_free(search.ground);
    return needs;
}
