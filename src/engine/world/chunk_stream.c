#include "engine/world/chunk_stream.h"

// In chunks from an anchor's own: its 3x3, and its 5x5.
#define NEAR_RING 1
#define FAR_RING 2

#define MAP_MAX_CHUNKS (CHUNK_COLUMNS * CHUNK_ROWS)

_Static_assert(RESIDENT_TILES_X <= CHUNK_SIDE && RESIDENT_TILES_Y <= CHUNK_SIDE,
               "what must be resident has to fit in 3x3 chunks: raise CHUNK_SHIFT");
_Static_assert(CHUNKS_STREAMED >= 9 * MAX_PLAYERS || CHUNKS_STREAMED >= MAP_MAX_CHUNKS,
               "each player needs 3x3 chunks: raise CHUNKS_STREAMED");
_Static_assert(CHUNKS_STREAMED <= CHUNK_CAPACITY, "the map must have room for what is streamed");
_Static_assert(MAP_MAX_CHUNKS <= UINT16_MAX, "a key has 16 bits for a chunk: raise CHUNK_SHIFT");

typedef struct {
    TileMap *map;
    const Anchors *anchors;
    PaintChunk *paint;
    const void *game;
} Stream;

static Box all_chunks(const TileMap *map) {
    return (Box){0, 0, (map->width + CHUNK_SIDE - 1) >> CHUNK_SHIFT,
                 (map->height + CHUNK_SIDE - 1) >> CHUNK_SHIFT};
}

// The chunks that have a tile within this reach of an anchor.
static Box chunks_near(Anchor anchor, int reach_x, int reach_y) {
    return (Box){(anchor.x - reach_x) >> CHUNK_SHIFT, (anchor.y - reach_y) >> CHUNK_SHIFT,
                 ((anchor.x + reach_x) >> CHUNK_SHIFT) + 1,
                 ((anchor.y + reach_y) >> CHUNK_SHIFT) + 1};
}

// How many chunks, across or down, from the nearest anchor's.
static int ring_of(const Anchors *anchors, int chunk_x, int chunk_y) {
    int least = INT32_MAX;
    for (int i = 0; i < anchors->count; i++) {
        const Anchor anchor = anchors->list[i];
        least = int_min(least, int_max(int_abs(chunk_x - (anchor.x >> CHUNK_SHIFT)),
                                       int_abs(chunk_y - (anchor.y >> CHUNK_SHIFT))));
    }
    return least;
}

// Drops up to `limit` of the chunks that lie outside a ring.
static void evict_beyond(const Stream *stream, int ring, int limit) {
    const Box chunks = all_chunks(stream->map);
    for (int y = 0; y < chunks.bottom; y++) {
        for (int x = 0; x < chunks.right && limit > 0; x++) {
            if (tilemap_has_chunk(stream->map, x, y) && ring_of(stream->anchors, x, y) > ring) {
                tilemap_evict(stream->map, x, y);
                limit--;
            }
        }
    }
}

// Paints the nearest absent chunk within reach of an anchor. Returns false if there is none.
static bool paint_nearest(const Stream *stream, int reach_x, int reach_y) {
    TileMap *map = stream->map;
    int best_x = 0;
    int best_y = 0;
    int best = INT32_MAX;
    for (int i = 0; i < stream->anchors->count; i++) {
        const Anchor anchor = stream->anchors->list[i];
        const Box near = box_clipped(chunks_near(anchor, reach_x, reach_y), all_chunks(map));
        for (int y = near.top; y < near.bottom; y++) {
            for (int x = near.left; x < near.right; x++) {
                if (tilemap_has_chunk(map, x, y)) {
                    continue;
                }
                const int distance = int_max(int_abs(x * CHUNK_SIDE + CHUNK_SIDE / 2 - anchor.x),
                                             int_abs(y * CHUNK_SIDE + CHUNK_SIDE / 2 - anchor.y));
                if (distance < best) {
                    best = distance;
                    best_x = x;
                    best_y = y;
                }
            }
        }
    }
    if (best == INT32_MAX) {
        return false;
    }
    if (map->resident_count >= CHUNKS_STREAMED) {
        evict_beyond(stream, int_max(NEAR_RING, ring_of(stream->anchors, best_x, best_y)), 1);
    }
    stream->paint(stream->game, tilemap_claim(map, best_x, best_y), best_x, best_y);
    return true;
}

// The far ring is painted only for anchors within two chunks by two, and only if it all fits.
static int ring_to_fill(const Anchors *anchors) {
    Box spread = chunks_near(anchors->list[0], 0, 0);
    for (int i = 1; i < anchors->count; i++) {
        spread = box_including(spread, chunks_near(anchors->list[i], 0, 0));
    }
    const int columns = spread.right - spread.left;
    const int rows = spread.bottom - spread.top;
    const bool fits = (columns + 2 * FAR_RING) * (rows + 2 * FAR_RING) <= CHUNKS_STREAMED;
    return columns <= 2 && rows <= 2 && fits ? FAR_RING : NEAR_RING;
}

// Which chunk each anchor is in, as one number that is never 0.
static uint64_t key_of(const Anchors *anchors) {
    uint64_t key = 0;
    for (int i = 0; i < anchors->count; i++) {
        const Anchor anchor = anchors->list[i];
        const int chunk = (anchor.y >> CHUNK_SHIFT) * CHUNK_COLUMNS + (anchor.x >> CHUNK_SHIFT);
        key = key << 16 | (unsigned)(chunk + 1);
    }
    return key;
}

static void catch_up(const Stream *stream, bool must_be_resident) {
    evict_beyond(stream, FAR_RING, INT32_MAX);
    bool painted = false;
    while (must_be_resident && paint_nearest(stream, RESIDENT_TILES_X, RESIDENT_TILES_Y)) {
        painted = true;
    }
    const int reach = ring_to_fill(stream->anchors) * CHUNK_SIDE;
    painted = painted || paint_nearest(stream, reach, reach);
    stream->map->streamed_key = painted ? 0 : key_of(stream->anchors);
}

void chunk_stream_step(TileMap *map, const Anchors *anchors, PaintChunk *paint, const void *game) {
    if (key_of(anchors) != map->streamed_key) {
        catch_up(&(Stream){map, anchors, paint, game}, true);
    }
}

void chunk_stream_prepare(TileMap *map, const Anchors *anchors, PaintChunk *paint,
                          const void *game) {
    if (key_of(anchors) != map->streamed_key) {
        catch_up(&(Stream){map, anchors, paint, game}, false);
    }
}
