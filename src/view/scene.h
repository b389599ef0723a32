// What one frame shows: which cameras, where on the screen, and lit by what.
// It is worked out afresh on the stack for each frame, and is the only thing in
// the cart that knows who is local.
#pragma once

#include "fx/fx.h"
#include "view/canvas.h"
#include "view/chapter_art.h"

#define MAX_LIGHTS 20

// Doors and chains rise above their own tiles, so some rows below a pane count too.
#define ROWS_BELOW_PANE 2
#define MAX_PANE_ROWS (VIEW_MAX_HEIGHT_PX / TILE_PX + 3 + ROWS_BELOW_PANE)

typedef struct {
    int16_t x_px, y_px, radius_px;
    uint8_t half_length_px; // it may be a level strip instead of a point
    bool fiery;             // red, whatever the chapter's lamps are
} Light;

// One camera's part of the screen.
typedef struct {
    Window window;
    Box tiles; // those in the window, and one more all round, since sprites overhang
    int owner; // the player whose camera it is, or SHARED_PANE
    int light_count;
    Light lights[MAX_LIGHTS]; // when full, the rest give no light
    // For each row, a bit for each tile that is neither plain air nor plain rock. They are few, and
    // most layers have no use for the rest.
    uint64_t features[MAX_PANE_ROWS];
} Pane;

// Visits a pane's features by rows: for (Feature at = {0}; pane_next_feature(pane, &at);)
typedef struct {
    int x, y;
    int rows_read;
    uint64_t unvisited;
} Feature;

static inline bool pane_next_feature(const Pane *pane, Feature *at) {
    while (!at->unvisited) {
        if (at->rows_read == MAX_PANE_ROWS) {
            return false;
        }
        at->y = pane->tiles.top + at->rows_read;
        at->unvisited = pane->features[at->rows_read++];
    }
    at->x = pane->tiles.left + __builtin_ctzll(at->unvisited);
    at->unvisited &= at->unvisited - 1;
    return true;
}

#define SHARED_PANE (-1)

typedef struct {
    const App *app;
    const Game *game;
    const TileMap *map;
    const Fx *fx;
    const ChapterArt *art;
    unsigned local_players; // a bit for each; never none
    unsigned options_off;   // Options that any of them has switched off
    int pane_count;         // 0 between floors
    Pane panes[MAX_PLAYERS];
} Scene;

void scene_compose(Scene *scene, const App *app, const Fx *fx, unsigned local_player_mask);

// Ask before shaking the picture (OPTION_SHAKE) or flashing much of it (OPTION_FLASHES).
static inline bool scene_allows(const Scene *scene, Option option) {
    return !(scene->options_off & option);
}

// On and off as `ticks` counts, or on throughout for those who want no flashes.
static inline bool scene_blinks(const Scene *scene, uint32_t ticks) {
    return (ticks & 4) || !scene_allows(scene, OPTION_FLASHES);
}

// A split screen shows up to four times the tiles, so it goes without some finery.
static inline bool scene_is_split(const Scene *scene) {
    return scene->pane_count > 1;
}

static inline const Camera *scene_camera(const Scene *scene, int owner) {
    return owner == SHARED_PANE ? &scene->fx->cameras.shared : &scene->fx->cameras.own[owner];
}

// A bit for each local player whose view this is.
static inline unsigned scene_viewers(const Scene *scene, const Pane *pane) {
    return pane->owner == SHARED_PANE ? scene->local_players : 1U << pane->owner;
}

// One layer of the world, in one pane. The canvas is white, and set to the pane's window.
typedef void LayerPainter(Canvas *canvas, const Scene *scene, const Pane *pane);

// A hash that picks among a tile's variants. Digging nearby does not change it.
uint32_t scene_tile_hash(const Scene *scene, int x, int y);
