#include "present/world/parallax.h"

#include "present/world/light.h"

// The wall is there or not in blocks of two tiles a side.
#define BLOCK_TILES 2
#define BLOCK_PX (BLOCK_TILES * TILE_PX)
#define CELL_BLOCKS_X (CELL_WIDTH / BLOCK_TILES)
#define CELL_BLOCKS_Y (CELL_HEIGHT / BLOCK_TILES)
#define HOLE_BLOCKS 4     // between the points of the noise that makes holes
#define HOLLOW_ENOUGH 124 // of 255, so that about half of a cave's wall is open

#define BAY_PX 64
#define STOREY_PX 112
#define DECK_MIDDLE_PX 24 // from the top of its frame
#define SKY_BAND_PX 15
#define SHAFT_BAY_PX 136

typedef enum { BACK_WALL, BACK_HAZE, BACK_GLORY } Back;

// Smooth noise, from 0 to 255.
static int hollowness(uint32_t seed, int x, int y) {
    int sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int right = corner & 1;
        const int below = corner >> 1;
        const uint32_t hash = hash_place(seed, x / HOLE_BLOCKS + right, y / HOLE_BLOCKS + below);
        sum += (int)(hash & 255) * (right ? x % HOLE_BLOCKS : HOLE_BLOCKS - x % HOLE_BLOCKS) *
               (below ? y % HOLE_BLOCKS : HOLE_BLOCKS - y % HOLE_BLOCKS);
    }
    return sum / (HOLE_BLOCKS * HOLE_BLOCKS);
}

// It follows from the plan alone, so digging does not change it.
static Back back_at(const Scene *scene, int x, int y) {
    const FloorPlan *plan = &scene->game->plan;
    if (x < 0 || y < 0 || light_is_scarce(scene->game)) {
        return BACK_WALL;
    }
    const int index = plan_room_at(plan, x / CELL_BLOCKS_X, y / CELL_BLOCKS_Y);
    if (index != NO_ROOM) {
        const Room *room = &plan->rooms[index];
        const Box blocks = {room->x * CELL_BLOCKS_X, room->y * CELL_BLOCKS_Y,
                            (room->x + room->columns) * CELL_BLOCKS_X,
                            (room->y + room->rows) * CELL_BLOCKS_Y};
        const bool inside = box_contains(box_grown(blocks, -1, -1), x, y);
        if (room->role == ROLE_LANDMARK || room->role == ROLE_ARENA) {
            const bool clear_of_corners = box_contains(box_grown(blocks, -2, -1), x, y) ||
                                          box_contains(box_grown(blocks, -1, -2), x, y);
            return clear_of_corners ? BACK_GLORY : BACK_WALL;
        }
        if (room->role == ROLE_SHOP || room->role == ROLE_SECRET) {
            return BACK_WALL;
        }
        if (scene->art.built) {
            return inside && hash_mix(plan->seed, (uint32_t)index) % 3 ? BACK_HAZE : BACK_WALL;
        }
    }
    return !scene->art.built && hollowness(plan->seed, x, y) > HOLLOW_ENOUGH ? BACK_HAZE
                                                                             : BACK_WALL;
}

bool parallax_is_behind(const Scene *scene, int x, int y) {
    return back_at(scene, x / BLOCK_TILES, y / BLOCK_TILES) != BACK_WALL;
}

// The blocks whose edges can show in the pane.
static Box blocks_near(const Pane *pane) {
    return box_in_cells(box_grown(pane->window.box, TILE_PX, TILE_PX), BLOCK_PX);
}

void parallax_find_openings(Pane *pane, const Scene *scene) {
    Box blocks = blocks_near(pane);
    // An edge lies between a block and the one to its left, or above it.
    blocks.left--;
    blocks.top--;
    Openings *openings = &pane->openings;
    *openings = (Openings){.blocks = blocks};
    for (int y = blocks.top; y < blocks.bottom; y++) {
        for (int x = blocks.left; x < blocks.right; x++) {
            const Back back = back_at(scene, x, y);
            openings->hazy[y - blocks.top] |= (uint32_t)(back == BACK_HAZE) << (x - blocks.left);
            openings->glorious[y - blocks.top] |= (uint32_t)(back == BACK_GLORY)
                                                  << (x - blocks.left);
        }
    }
}

// As back_at(), for a block that parallax_find_openings() has looked at.
static Back back_in(const Openings *openings, int x, int y) {
    const int row = y - openings->blocks.top;
    const uint32_t bit = 1U << (x - openings->blocks.left);
    return openings->hazy[row] & bit       ? BACK_HAZE
           : openings->glorious[row] & bit ? BACK_GLORY
                                           : BACK_WALL;
}

// A box of open blocks, and the colour of the sky there.
typedef struct {
    Box box;
    Tint sky;
    bool glorious;
} Opening;

typedef void OpeningDrawer(Canvas *canvas, const Scene *scene, const Pane *pane, Opening opening);

static void draw_openings(Canvas *canvas, const Scene *scene, const Pane *pane,
                          OpeningDrawer *draw) {
    const Openings *openings = &pane->openings;
    const Box shown = box_in_cells(pane->window.box, BLOCK_PX);
    for (int glorious = 0; glorious <= 1; glorious++) {
        const uint32_t *rows = glorious ? openings->glorious : openings->hazy;
        Mask mask = {.cells = shown};
        for (int y = shown.top; y < shown.bottom; y++) {
            const uint32_t row =
                rows[y - openings->blocks.top] >> (shown.left - openings->blocks.left);
            mask.rows[y - shown.top] = row % (1U << (shown.right - shown.left));
        }
        for (Box blocks = shown; mask_take_box(&mask, &blocks);) {
            draw(canvas, scene, pane,
                 (Opening){.box = box_clipped(box_in_px(blocks, BLOCK_PX), pane->window.box),
                           .sky = glorious ? scene->art.landmark_haze : scene->art.haze,
                           .glorious = glorious});
        }
    }
}

// It brightens toward the bottom of the view, in bands.
static void draw_sky(Canvas *canvas, const Scene *scene, const Pane *pane, Opening opening) {
    const Box view = pane->window.box;
    const int height = view.bottom - view.top;
    const int band_px = scene_is_split(scene) ? height : SKY_BAND_PX;
    for (int y = (opening.box.top - view.top) / band_px * band_px;
         view.top + y < opening.box.bottom; y += band_px) {
        const Box band = {view.left, view.top + y, view.right, view.top + y + band_px};
        canvas->tint = tint_between(opening.sky, tint_doubled(opening.sky), y, height);
        canvas_fill(canvas, box_clipped(band, opening.box));
    }
}

// Looks through the opening at a layer that scrolls at `eighths` / 8 of the floor's speed.
static Box look_through(Canvas *canvas, const Pane *pane, Opening opening, int eighths) {
    const int left = pane->camera_left_px;
    const int top = pane->window.box.top;
    canvas->window =
        window_onto(pane->window, opening.box, left * eighths / 8 - left, top * eighths / 8 - top);
    return canvas->window.box;
}

static void draw_storeys(Canvas *canvas, const Distance *distance, Box box, uint32_t seed) {
    for (int row = box.top / STOREY_PX - 1; row * STOREY_PX < box.bottom; row++) {
        for (int bay = box.left / BAY_PX; bay <= box.right / BAY_PX + 1; bay++) {
            if (hash_place(seed, bay, row) % distance->pier_odds == 0) {
                canvas_stand(canvas, distance->pier, 0, bay * BAY_PX,
                             (row + 1) * STOREY_PX + DECK_MIDDLE_PX, false);
            }
        }
    }
    for (int row = box.top / STOREY_PX; row * STOREY_PX < box.bottom; row++) {
        for (int bay = box.left / BAY_PX; bay * BAY_PX < box.right; bay++) {
            const uint32_t hash = hash_place(~seed, bay, row);
            canvas_sprite(canvas, distance->deck, hash, bay * BAY_PX, row * STOREY_PX, hash >> 31);
        }
    }
}

// The scenery behind a landmark room, in staggered rows.
static void draw_landmarks(Canvas *canvas, const Distance *distance, Box box) {
    const int half = canvas_entry(canvas, distance->landmark)->width;
    const int pitch = 3 * BAY_PX;
    for (int row = box.top / STOREY_PX - 1; row * STOREY_PX < box.bottom; row++) {
        for (int bay = box.left / pitch - 1; bay * pitch - half < box.right; bay++) {
            const int x = bay * pitch + (row & 1) * pitch / 2;
            const int y = row * STOREY_PX + DECK_MIDDLE_PX;
            canvas_sprite(canvas, distance->landmark, 0, x - half, y, false);
            canvas_sprite(canvas, distance->landmark, 0, x, y, true);
        }
    }
}

static void draw_far(Canvas *canvas, const Scene *scene, const Pane *pane, Opening opening) {
    canvas->tint = tint_between(opening.sky, TINT_INK, 1, 12);
    draw_storeys(canvas, &scene->art.distance, look_through(canvas, pane, opening, 2), 1);
}

static void draw_near(Canvas *canvas, const Scene *scene, const Pane *pane, Opening opening) {
    const Box box = look_through(canvas, pane, opening, 4);
    canvas->tint = tint_between(opening.sky, TINT_INK, 1, 2);
    draw_storeys(canvas, &scene->art.distance, box, 2);
    if (opening.glorious) {
        canvas->tint = tint_between(opening.sky, tint_doubled(scene->art.haze), 1, 2);
        draw_landmarks(canvas, &scene->art.distance, box);
    }
}

static void draw_shafts(Canvas *canvas, const Scene *scene, const Pane *pane, Opening opening) {
    (void)scene;
    if (!opening.glorious) {
        return;
    }
    const Box box = look_through(canvas, pane, opening, 6);
    const int height = canvas_entry(canvas, SPRITE_SHAFT)->height;
    canvas->tint = tint_dithered(tint_doubled(opening.sky), 4);
    for (int row = box.top / height; row * height < box.bottom; row++) {
        const int lean = row * height / 2 % SHAFT_BAY_PX;
        for (int bay = box.left / SHAFT_BAY_PX; bay * SHAFT_BAY_PX - lean < box.right; bay++) {
            canvas_sprite(canvas, SPRITE_SHAFT, 0, bay * SHAFT_BAY_PX - lean, row * height, false);
        }
    }
}

void parallax_draw_sky(Canvas *canvas, const Scene *scene, const Pane *pane) {
    draw_openings(canvas, scene, pane, draw_sky);
}

void parallax_draw_distance(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (!scene_is_split(scene)) {
        draw_openings(canvas, scene, pane, draw_far);
    }
    draw_openings(canvas, scene, pane, draw_near);
}

void parallax_draw_shafts(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (!scene_is_split(scene)) {
        draw_openings(canvas, scene, pane, draw_shafts);
    }
}

static void draw_edge(Canvas *canvas, const Scene *scene, const Pane *pane, Sprite sprite, int x,
                      int y) {
    // The four tiles round its middle hide it if they are solid.
    if (tilemap_layers(scene->map, x / TILE_PX, y / TILE_PX) &
        tilemap_layers(scene->map, x / TILE_PX - 1, y / TILE_PX - 1) &
        tilemap_layers(scene->map, x / TILE_PX - 1, y / TILE_PX) &
        tilemap_layers(scene->map, x / TILE_PX, y / TILE_PX - 1) & TILE_SOLID) {
        return;
    }
    const int height = canvas_entry(canvas, sprite)->height;
    canvas->tint = light_on_wall(scene, pane, x, y);
    canvas_stand(canvas, sprite, 0, x, y + height / 2, scene_tile_hash(scene, x, y) & 1);
}

void parallax_draw_edges(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Box blocks = blocks_near(pane);
    for (int y = blocks.top; y < blocks.bottom; y++) {
        for (int x = blocks.left; x < blocks.right; x++) {
            const Back back = back_in(&pane->openings, x, y);
            if (back != back_in(&pane->openings, x - 1, y)) {
                draw_edge(canvas, scene, pane, scene->art.jamb, x * BLOCK_PX,
                          y * BLOCK_PX + TILE_PX);
            }
            if (back != back_in(&pane->openings, x, y - 1)) {
                draw_edge(canvas, scene, pane, scene->art.sill, x * BLOCK_PX + TILE_PX,
                          y * BLOCK_PX);
            }
        }
    }
}
