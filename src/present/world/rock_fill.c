#include "present/world/rock_fill.h"

#include "present/world/rock.h"

#define DEPTH_TILES 3 // rock this far in is as dark as it gets
#define STEPS 2       // of shade in each tile of depth
#define CORNER_PX 4
_Static_assert(DEPTH_TILES <= PANE_REACH_TILES, "depth is judged from what a pane can reach");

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

// All that is_buried(), as far round the pane as can darken it.
static void find_buried(Mask *mask, const Scene *scene, const Pane *pane) {
    const Box tiles = box_grown(pane->tiles, DEPTH_TILES, DEPTH_TILES);
    const Box inner = box_clipped(tiles, interior_of(scene));
    const uint64_t whole_row = ((uint64_t)1 << (tiles.right - tiles.left)) - 1;
    Mask open;
    mask_from_tiles(&open, scene->map, inner, ~ROCK_KINDS, 0);
    *mask = (Mask){.cells = tiles};
    for (int y = tiles.top; y < tiles.bottom; y++) {
        const uint64_t row = y >= inner.top && y < inner.bottom ? open.rows[y - inner.top] : 0;
        mask->rows[y - tiles.top] = whole_row & ~(row << (inner.left - tiles.left));
    }
}

// Covers the mask, grown by some pixels but for a notch at each corner.
static void draw_mask(Canvas *canvas, Sprite rock, Mask mask, int grow_px, int corner_px) {
    for (Box tiles = mask.cells; mask_take_box(&mask, &tiles);) {
        const Box box = box_in_px(tiles, TILE_PX);
        canvas_pattern(canvas, rock, box_grown(box, grow_px, grow_px - corner_px));
        if (corner_px > 0) {
            canvas_pattern(canvas, rock, box_grown(box, grow_px - corner_px, grow_px));
        }
    }
}

void rock_fill_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    Mask mask;
    find_buried(&mask, scene, pane);
    canvas->window = window_onto(pane->window, box_in_px(interior_of(scene), TILE_PX), 0, 0);
    canvas->tint = scene->art.rock_dark;
    draw_mask(canvas, scene->art.rock, mask, 0, 0);
    for (int step = 0; step < DEPTH_TILES * STEPS; step++) {
        if (step % STEPS == 0) {
            mask_erode(&mask, step != STEPS); // once without corners, which rounds the shapes
        }
        const int grow_px = (STEPS - 1 - step % STEPS) * TILE_PX / STEPS;
        canvas->tint = tint_of_step(&scene->art, step + 1);
        draw_mask(canvas, scene->art.rock, mask, grow_px,
                  scene_is_split(scene) ? 0 : int_min(grow_px, CORNER_PX));
    }
}

Tint rock_fill_tint_at(const Scene *scene, int x, int y) {
    for (int depth = 1; depth <= DEPTH_TILES; depth++) {
        const int corner = depth > 1 ? depth - 1 : 1;
        for (int way = -1; way <= 1; way += 2) {
            if (!is_buried(scene, x + way * depth, y) || !is_buried(scene, x, y + way * depth) ||
                !is_buried(scene, x + way * corner, y - corner) ||
                !is_buried(scene, x + way * corner, y + corner)) {
                return tint_of_step(&scene->art, (depth - 1) * STEPS);
            }
        }
    }
    return tint_of_step(&scene->art, DEPTH_TILES * STEPS);
}
