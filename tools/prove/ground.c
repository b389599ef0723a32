#include "tools/prove/ground.h"

#include <glib.h>

Ground *ground_new(int width, int height) {
    const size_t area = (size_t)width * (size_t)height;
    const size_t most_places = area * REST_KIND_COUNT;
    Ground *ground = g_new0(Ground, 1);
    ground->width = width;
    ground->height = height;
    ground->tiles = g_new0(Tile, area);
    ground->rests = g_new0(uint8_t, area);
    ground->entered = g_new0(bool, area);
    ground->places = g_new(int, most_places);
    ground->flood = g_new(int, area);
    tilemap_reset(&ground->terrain.map, width, height);
    for (int y = 0; y < height; y += CHUNK_SIDE) {
        for (int x = 0; x < width; x += CHUNK_SIDE) {
            tilemap_claim(&ground->terrain.map, x / CHUNK_SIDE, y / CHUNK_SIDE);
        }
    }
    return ground;
}

void ground_free(Ground *ground) {
    g_free(ground->tiles);
    g_free(ground->rests);
    g_free(ground->entered);
    g_free(ground->places);
    g_free(ground->flood);
    g_free(ground);
}

static void find_rests(Ground *ground, Box area) {
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            unsigned rests = 0;
            for (Rest rest = 0; rest < REST_KIND_COUNT; rest++) {
                Mover start;
                if (place_start((Place){x, y, rest}, &ground->terrain, &start)) {
                    rests |= 1U << rest;
                }
            }
            ground->rests[y * ground->width + x] = (uint8_t)rests;
        }
    }
}

static Tile as_met(Tile tile) {
    return tile == TILE_UNKNOWN ? TILE_BEDROCK : tile == TILE_CRUMBLING ? TILE_AIR : tile;
}

Box ground_set_tiles(Ground *ground, const Tile *tiles) {
    TileMap *map = &ground->terrain.map;
    const int area = ground->width * ground->height;
    Box changed = {ground->width, ground->height, 0, 0};
    for (int i = 0; i < area; i++) {
        if (tiles[i] != ground->tiles[i]) {
            const int x = i % ground->width;
            const int y = i / ground->width;
            tilemap_set(map, x, y, as_met(tiles[i]));
            changed = box_including(changed, (Box){x, y, x + 1, y + 1});
            ground->tiles[i] = tiles[i];
        }
    }
    find_rests(ground, box_clipped(box_grown(changed, 1, 1), tilemap_bounds(map)));
    memset(ground->entered, 0, (size_t)area);
    ground->place_count = 0;
    return changed;
}

// Whether a tile's edge in a direction is open. A slope's base and tall side are not.
static bool is_open(const TileMap *map, int x, int y, int dx, int dy) {
    const Tile tile = tilemap_at(map, x, y);
    if (tile_layers(tile) & TILE_SLOPE) {
        return dy < 0 || dx == (tile_kind(tile) == TILE_SLOPE_RIGHT ? -1 : 1);
    }
    return !(tile_layers(tile) & (TILE_SOLID | TILE_LAVA));
}

// Enters a tile, going in the direction (dx, dy), if it is open to that and is new.
static void flood_into(Ground *ground, int x, int y, int dx, int dy, int *count) {
    const int tile = y * ground->width + x;
    if (is_open(&ground->terrain.map, x, y, -dx, -dy) && !ground->entered[tile]) {
        ground->entered[tile] = true;
        ground->flood[(*count)++] = tile;
        for (unsigned rests = ground->rests[tile]; rests; rests &= rests - 1) {
            ground->places[ground->place_count++] = tile * REST_KIND_COUNT + __builtin_ctz(rests);
        }
    }
}

void ground_enter(Ground *ground, int x, int y) {
    static const struct {
        int dx, dy;
    } steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int count = 0;
    flood_into(ground, x, y, 0, 1, &count);
    for (int i = 0; i < count; i++) {
        x = ground->flood[i] % ground->width;
        y = ground->flood[i] / ground->width;
        for (int j = 0; j < COUNT_OF(steps); j++) {
            const int dx = steps[j].dx;
            const int dy = steps[j].dy;
            if (is_open(&ground->terrain.map, x, y, dx, dy)) {
                flood_into(ground, x + dx, y + dy, dx, dy, &count);
            }
        }
    }
}

// The tiles that a mover is in or right against. A hang also depends on there being none below.
static Box tiles_touching(const Mover *mover) {
    Box box = body_box(&mover->body);
    box.bottom += mover->mode == MOVER_HANGING ? TILE_SIZE / 2 : 0;
    return (Box){tile_containing(box.left - FIXED_EPSILON),
                 tile_containing(box.top - FIXED_EPSILON), tile_containing(box.right) + 1,
                 tile_containing(box.bottom) + 1};
}

static Reliance reliance_in(const Ground *ground, Box area) {
    Reliance reliance = {0};
    area = box_clipped(area, tilemap_bounds(&ground->terrain.map));
    for (int y = area.top; y < area.bottom && ground->reliances; y++) {
        for (int x = area.left; x < area.right; x++) {
            reliance = reliance_merged(reliance, ground->reliances[y * ground->width + x]);
        }
    }
    return reliance;
}

Reliance ground_reliance(const Ground *ground, int place) {
    if (!ground->reliances || place == NOWHERE) {
        return (Reliance){0};
    }
    Mover mover;
    place_start(ground_place(ground, place), &ground->terrain, &mover);
    return reliance_in(ground, tiles_touching(&mover));
}

// Whatever crumbling tile the mover touched at the start must have gone already.
static bool touches_unreliable(const Ground *ground, Box area, Box first) {
    area = box_clipped(area, tilemap_bounds(&ground->terrain.map));
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Tile tile = ground->tiles[y * ground->width + x];
            if (tile == TILE_UNKNOWN || (tile == TILE_CRUMBLING && !box_contains(first, x, y))) {
                return true;
            }
        }
    }
    return false;
}

Attempt attempt_begin(int macro, Place start, Mover mover) {
    const Box first = tiles_touching(&mover);
    return (Attempt){.run = {.macro = macro_get(macro), .start = start},
                     .mover = mover,
                     .end = NOWHERE,
                     .touched = first,
                     .first = first,
                     .latest = first};
}

bool attempt_step(Attempt *attempt, const Ground *ground) {
    const Terrain *terrain = &ground->terrain;
    const unsigned buttons = macro_buttons(&attempt->run, &attempt->mover, &terrain->map);
    if (attempt->run.finished) {
        Place end;
        if (place_of(&attempt->mover, terrain, &end)) {
            attempt->end = ground_number(ground, end);
        }
        return false;
    }
    const unsigned happened = mover_step(&attempt->mover, terrain, buttons, NULL);
    const Box area = tiles_touching(&attempt->mover);
    if (!box_equals(area, attempt->latest)) {
        attempt->latest = area;
        attempt->touched = box_including(attempt->touched, area);
        attempt->reliance = reliance_merged(attempt->reliance, reliance_in(ground, area));
        if (touches_unreliable(ground, area, attempt->first)) {
            return false;
        }
    }
    return !(happened & MOVER_HARMED) && attempt->run.tick < MACRO_MAX_TICKS;
}
