#include "gen/caves/seams.h"

#include "core/hash.h"

#define SEAM_SALT 0x7365616DU

typedef struct {
    Tile *tiles;
    Box chunk;
} Rock;

// What crosses an edge, and how far along it.
typedef struct {
    Tile colour; // plain rock if nothing does
    int along;
} Edge;

// A square's hash gives its left edge from the low half and its top edge from the high half.
static Edge edge_from(uint32_t half, uint32_t masonry_odds) {
    const uint32_t roll = half & 63;
    return (Edge){roll < 4                  ? TILE_ROCK_GOLD
                  : roll < 4 + masonry_odds ? TILE_MASONRY
                                            : TILE_ROCK,
                  1 + (int)(half >> 6 & 255) % (SEAM_SQUARE - 2)};
}

static void stain(const Rock *rock, int x, int y, Tile colour) {
    if (box_contains(rock->chunk, x, y)) {
        Tile *tile = &rock->tiles[(y - rock->chunk.top) * CHUNK_SIDE + x - rock->chunk.left];
        *tile = *tile == TILE_ROCK ? colour : *tile;
    }
}

// From an edge to the square's knot. Gold slants; masonry keeps to its course.
static void draw_arm(const Rock *rock, int x, int y, int knot_x, int knot_y, Side side,
                     Tile colour) {
    const bool level = side >= SIDE_LEFT;
    for (bool done = false; !done;) {
        stain(rock, x, y, colour);
        done = level ? x == knot_x : y == knot_y;
        x += level || colour == TILE_ROCK_GOLD ? int_sign(knot_x - x) : 0;
        y += !level || colour == TILE_ROCK_GOLD ? int_sign(knot_y - y) : 0;
    }
}

static void paint_square(const Rock *rock, uint32_t seed, int left, int top) {
    const uint32_t own = hash_place(seed, left, top);
    const Edge edges[SIDE_COUNT] = {
        [SIDE_TOP] = edge_from(own >> 16, 2),
        [SIDE_BOTTOM] = edge_from(hash_place(seed, left, top + SEAM_SQUARE) >> 16, 2),
        [SIDE_LEFT] = edge_from(own, 5),
        [SIDE_RIGHT] = edge_from(hash_place(seed, left + SEAM_SQUARE, top), 5),
    };
    const int knot_x = left + 2 + (int)(own >> 14 & 3);
    const int knot_y = top + 2 + (int)(own >> 30);
    if (own % 251 < 40) {
        stain(rock, knot_x, knot_y, TILE_ROCK_GEM);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Edge edge = edges[side];
        const int across = side % 2 * (SEAM_SQUARE - 1);
        if (edge.colour != TILE_ROCK) {
            draw_arm(rock, left + (side < SIDE_LEFT ? edge.along : across),
                     top + (side < SIDE_LEFT ? across : edge.along), knot_x, knot_y, side,
                     edge.colour);
        }
    }
}

void seams_paint(Tile tiles[CHUNK_TILES], uint32_t seed, int left, int top) {
    const Rock rock = {tiles, {left, top, left + CHUNK_SIDE, top + CHUNK_SIDE}};
    for (int y = top - top % SEAM_SQUARE; y < rock.chunk.bottom; y += SEAM_SQUARE) {
        for (int x = left - left % SEAM_SQUARE; x < rock.chunk.right; x += SEAM_SQUARE) {
            paint_square(&rock, seed ^ SEAM_SALT, x, y);
        }
    }
}
