#include "view/depths.h"

#include "view/rock.h"

#define DEPTH_TILES 3 // rock this far in is as dark as it gets
#define STEPS 2       // of shade in each tile of depth
#define MAX_ROWS (VIEW_MAX_HEIGHT_PX / TILE_PX + 4 + 2 * DEPTH_TILES)
#define CORNER_PX 4

_Static_assert(VIEW_WIDTH_PX / TILE_PX + 4 + 2 * DEPTH_TILES < 64, "a row is one word");

// A bit for each tile of a box, from the left.
typedef struct {
    Box tiles;
    uint64_t rows[MAX_ROWS];
} Mask;

// The bedrock round the floor hides no open space, so it counts as more rock.
static Box interior_of(const Scene *scene) {
    return box_grown(tilemap_bounds(scene->map), -1, -1);
}

static bool is_buried(const Scene *scene, int x, int y) {
    return !box_contains(interior_of(scene), x, y) || rock_is(tilemap_at(scene->map, x, y));
}

static Tint tint_of_step(const ChapterArt *art, int step) {
    // Parts in 100 of the way to the darkest. Light is linear, so the first steps are the longest.
    static const uint8_t parts[DEPTH_TILES * STEPS + 1] = {0, 26, 48, 66, 80, 91, 100};
    return tint_between(art->rock_dark, TINT(0x807C90), parts[step], 100);
}

// Takes away each tile that has a neighbour outside the mask.
static void erode(Mask *mask, bool diagonally) {
    uint64_t above = 0;
    for (int y = 0; y < MAX_ROWS; y++) {
        const uint64_t row = mask->rows[y];
        const uint64_t column = above & row & (y + 1 < MAX_ROWS ? mask->rows[y + 1] : 0);
        const uint64_t beside = diagonally ? column : row;
        mask->rows[y] = column & beside << 1 & beside >> 1;
        above = row;
    }
}

// Covers the mask, grown by some pixels. A run that the next rows repeat is drawn once for all.
static void paint_mask(Canvas *canvas, Sprite rock, Mask mask, int grow_px, int corner_px) {
    for (int y = 0; y < MAX_ROWS; y++) {
        while (mask.rows[y]) {
            const uint64_t row = mask.rows[y];
            const uint64_t run = row & ~(row + (row & -row));
            const uint64_t ends = (run << 1 | run >> 1) & ~run;
            int end = y;
            while (end < MAX_ROWS && (mask.rows[end] & (run | ends)) == run) {
                mask.rows[end++] &= ~run;
            }
            const int left = mask.tiles.left + __builtin_ctzll(run);
            const Box box = {left * TILE_PX, (mask.tiles.top + y) * TILE_PX,
                             (left + __builtin_popcountll(run)) * TILE_PX,
                             (mask.tiles.top + end) * TILE_PX};
            canvas_pattern(canvas, rock, box_grown(box, grow_px, grow_px - corner_px));
            if (corner_px > 0) {
                canvas_pattern(canvas, rock, box_grown(box, grow_px - corner_px, grow_px));
            }
        }
    }
}

void depths_paint(Canvas *canvas, const Scene *scene, const Pane *pane) {
    Mask mask = {.tiles = box_grown(pane->tiles, DEPTH_TILES, DEPTH_TILES)};
    for (int y = mask.tiles.top; y < mask.tiles.bottom; y++) {
        uint64_t row = 0;
        for (int x = mask.tiles.right - 1; x >= mask.tiles.left; x--) {
            row = row << 1 | is_buried(scene, x, y);
        }
        mask.rows[y - mask.tiles.top] = row;
    }
    const Box inner = interior_of(scene);
    canvas->window = window_onto(pane->window,
                                 (Box){inner.left * TILE_PX, inner.top * TILE_PX,
                                       inner.right * TILE_PX, inner.bottom * TILE_PX},
                                 0, 0);
    canvas->tint = scene->art->rock_dark;
    paint_mask(canvas, scene->art->rock, mask, 0, 0);
    for (int step = 0; step < DEPTH_TILES * STEPS; step++) {
        if (step % STEPS == 0) {
            erode(&mask, step != STEPS); // once without corners, which rounds the shapes
        }
        const int grow_px = (STEPS - 1 - step % STEPS) * TILE_PX / STEPS;
        canvas->tint = tint_of_step(scene->art, step + 1);
        paint_mask(canvas, scene->art->rock, mask, grow_px,
                   scene_is_split(scene) ? 0 : int_min(grow_px, CORNER_PX));
    }
}

Tint depths_tint_at(const Scene *scene, int x, int y) {
    for (int depth = 1; depth <= DEPTH_TILES; depth++) {
        const int corner = depth > 1 ? depth - 1 : 1;
        for (int way = -1; way <= 1; way += 2) {
            if (!is_buried(scene, x + way * depth, y) || !is_buried(scene, x, y + way * depth) ||
                !is_buried(scene, x + way * corner, y - corner) ||
                !is_buried(scene, x + way * corner, y + corner)) {
                return tint_of_step(scene->art, (depth - 1) * STEPS);
            }
        }
    }
    return tint_of_step(scene->art, DEPTH_TILES * STEPS);
}
