#include "gen/caves/seams.h"

#include "core/hash.h"

#define SEAM_SALT 0x7365616DU
#define MASONRY_COURSE 3 // walls keep to one row and column of each square

typedef struct {
    Tile *tiles;
    Box chunk;
} Rock;

// Lodes and ruins come in districts, where they join up into networks.
static SeamEdge edge_from(uint32_t seed, uint32_t luck, int left, int top) {
    const uint32_t district = hash_place(~seed, (left + top / 2) / 40, top / 24) >> 28;
    const uint32_t roll = luck & 63;
    if (district < 2 && roll < 30) {
        return (SeamEdge){TILE_MASONRY, MASONRY_COURSE};
    }
    const bool gold = roll >= (district >= 13 ? 44U : 62U);
    return (SeamEdge){gold ? TILE_ROCK_GOLD : TILE_ROCK,
                      1 + (int)(luck >> 6 & 255) % (SEAM_SQUARE - 2)};
}

SeamEdge seams_edge(uint32_t seed, int left, int top, Side side) {
    // A square's hash gives its left edge from the low half and its top edge from the high half.
    left += side == SIDE_RIGHT ? SEAM_SQUARE : 0;
    top += side == SIDE_BOTTOM ? SEAM_SQUARE : 0;
    const uint32_t luck = hash_place(seed ^ SEAM_SALT, left, top);
    return edge_from(seed, side < SIDE_LEFT ? luck >> 16 : luck, left, top);
}

static void stain(const Rock *rock, int x, int y, Tile colour) {
    if (box_contains(rock->chunk, x, y)) {
        Tile *tile = &rock->tiles[(y - rock->chunk.top) * CHUNK_SIDE + x - rock->chunk.left];
        *tile = *tile == TILE_ROCK ? colour : *tile;
    }
}

// From an edge to the knot where a square's arms meet.
static void draw_arm(const Rock *rock, int x, int y, int knot_x, int knot_y, Tile colour) {
    stain(rock, x, y, colour);
    while (x != knot_x || y != knot_y) {
        x += int_sign(knot_x - x);
        y += int_sign(knot_y - y);
        stain(rock, x, y, colour);
    }
}

static void paint_square(const Rock *rock, uint32_t seed, int left, int top) {
    const uint32_t own = hash_place(seed ^ SEAM_SALT, left, top);
    const int knot_x = left + 2 + (int)(own >> 14 & 3);
    const int knot_y = top + 2 + (int)(own >> 30);
    if (own % 251 < 40) {
        stain(rock, knot_x, knot_y, TILE_ROCK_GEM);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const SeamEdge edge = seams_edge(seed, left, top, side);
        const int across = side % 2 ? SEAM_SQUARE - 1 : 0;
        const int x = left + (side < SIDE_LEFT ? edge.along : across);
        const int y = top + (side < SIDE_LEFT ? across : edge.along);
        if (edge.colour == TILE_MASONRY) {
            draw_arm(rock, x, y, left + MASONRY_COURSE, top + MASONRY_COURSE, edge.colour);
        } else if (edge.colour != TILE_ROCK) {
            draw_arm(rock, x, y, knot_x, knot_y, edge.colour);
        }
    }
}

void seams_paint(Tile tiles[CHUNK_TILES], uint32_t seed, int left, int top) {
    const Rock rock = {tiles, {left, top, left + CHUNK_SIDE, top + CHUNK_SIDE}};
    for (int y = top - top % SEAM_SQUARE; y < rock.chunk.bottom; y += SEAM_SQUARE) {
        for (int x = left - left % SEAM_SQUARE; x < rock.chunk.right; x += SEAM_SQUARE) {
            paint_square(&rock, seed, x, y);
        }
    }
}
