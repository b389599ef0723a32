#include "game/gen/caves/seams.h"

#include "engine/hash.h"

#define SEAM_SALT 0x7365616DU
#define MASONRY_COURSE 3 // walls keep to one row and column of each square
#define GEM_ODDS 40      // in 251

// Lodes and ruins come in districts, where they join up into networks.
#define DISTRICT_WIDTH 40
#define DISTRICT_HEIGHT 24
#define DISTRICT_KINDS 16
#define RUINED_KINDS 2
#define RICH_KINDS 3

// The odds, out of ROLLS, that a seam crosses an edge.
#define ROLLS 64
#define RUIN_ODDS 30
#define RICH_GOLD_ODDS 20
#define GOLD_ODDS 2

typedef struct {
    Tile *tiles;
    Box chunk;
} Rock;

typedef struct {
    uint32_t luck;
    int district;
} Square;

static Square square_at(uint32_t seed, int left, int top) {
    // Districts lean, so that their borders do not line up.
    const uint32_t district =
        hash_place(~seed, (left + top / 2) / DISTRICT_WIDTH, top / DISTRICT_HEIGHT);
    return (Square){hash_place(seed ^ SEAM_SALT, left, top),
                    (int)(district / (UINT32_MAX / DISTRICT_KINDS + 1))};
}

// A square decides its own top and left edges, by the two halves of its hash.
static inline SeamEdge edge_of(Square square, Side side) {
    const uint32_t luck = side == SIDE_TOP ? square.luck >> 16 : square.luck;
    const int roll = (int)(luck % ROLLS);
    if (square.district < RUINED_KINDS && roll < RUIN_ODDS) {
        return (SeamEdge){TILE_MASONRY, MASONRY_COURSE};
    }
    const bool rich = square.district >= DISTRICT_KINDS - RICH_KINDS;
    if (roll < ROLLS - (rich ? RICH_GOLD_ODDS : GOLD_ODDS)) {
        return (SeamEdge){TILE_ROCK, 0};
    }
    return (SeamEdge){TILE_ROCK_GOLD, 1 + (int)(luck / ROLLS % 256) % (SEAM_SQUARE - 2)};
}

SeamEdge seams_edge(uint32_t seed, int left, int top, Side side) {
    return edge_of(square_at(seed, left, top), side);
}

static void recolour(const Rock *rock, int x, int y, Tile colour) {
    if (box_contains(rock->chunk, x, y)) {
        Tile *tile = &rock->tiles[(y - rock->chunk.top) * CHUNK_SIDE + x - rock->chunk.left];
        if (*tile == TILE_ROCK) {
            *tile = colour;
        }
    }
}

// From an edge to the knot where a square's arms meet.
static void paint_arm(const Rock *rock, int x, int y, int knot_x, int knot_y, Tile colour) {
    recolour(rock, x, y, colour);
    while (x != knot_x || y != knot_y) {
        x += int_sign(knot_x - x);
        y += int_sign(knot_y - y);
        recolour(rock, x, y, colour);
    }
}

static void paint_square(const Rock *rock, int left, int top, uint32_t luck,
                         const SeamEdge edges[SIDE_COUNT]) {
    const int knot_x = left + 2 + (int)(luck >> 14 & 3);
    const int knot_y = top + 2 + (int)(luck >> 30);
    if (luck % 251 < GEM_ODDS) {
        recolour(rock, knot_x, knot_y, TILE_ROCK_GEM);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const SeamEdge edge = edges[side];
        if (edge.colour == TILE_ROCK) {
            continue;
        }
        const int across = side % 2 ? SEAM_SQUARE - 1 : 0;
        const int x = left + (side < SIDE_LEFT ? edge.along : across);
        const int y = top + (side < SIDE_LEFT ? across : edge.along);
        const bool wall = edge.colour == TILE_MASONRY;
        paint_arm(rock, x, y, wall ? left + MASONRY_COURSE : knot_x,
                  wall ? top + MASONRY_COURSE : knot_y, edge.colour);
    }
}

void seams_paint(Tile tiles[CHUNK_TILES], uint32_t seed, int left, int top) {
    const Rock rock = {tiles, {left, top, left + CHUNK_SIDE, top + CHUNK_SIDE}};
    for (int y = top - top % SEAM_SQUARE; y < rock.chunk.bottom; y += SEAM_SQUARE) {
        int x = left - left % SEAM_SQUARE;
        for (Square own = square_at(seed, x, y); x < rock.chunk.right; x += SEAM_SQUARE) {
            const Square next = square_at(seed, x + SEAM_SQUARE, y);
            const SeamEdge edges[SIDE_COUNT] = {
                [SIDE_TOP] = edge_of(own, SIDE_TOP),
                [SIDE_BOTTOM] = seams_edge(seed, x, y + SEAM_SQUARE, SIDE_TOP),
                [SIDE_LEFT] = edge_of(own, SIDE_LEFT),
                [SIDE_RIGHT] = edge_of(next, SIDE_LEFT),
            };
            paint_square(&rock, x, y, own.luck, edges);
            own = next;
        }
    }
}
