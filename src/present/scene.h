// What one frame shows: which cameras, where on the screen, and lit by what.
// It is worked out afresh on the stack for each frame, and is where the drawing
// learns who is local.
#pragma once

#include "engine/draw/text.h"
#include "engine/hash.h"
#include "engine/line.h"
#include "game/sim/things/kind.h"
#include "present/fx/fx.h"
#include "present/tint.h"
#include "present/world/chapter_art.h"
#include "present/world/mask.h"
#include "sprites.h"

#define MAX_LIGHTS 20

// Doors and chains rise above their own tiles, so some rows below a pane count too.
#define ROWS_BELOW_PANE 2

// The most that a pane's `tiles` can span, and the most by which a layer may look beyond them.
#define PANE_MAX_COLUMNS (VIEW_WIDTH_PX / TILE_PX + 3)
#define PANE_MAX_ROWS (VIEW_MAX_HEIGHT_PX / TILE_PX + 3)
#define PANE_REACH_TILES 4
_Static_assert(PANE_MAX_COLUMNS + 2 * PANE_REACH_TILES <= MASK_MAX_COLUMNS &&
                   PANE_MAX_ROWS + 2 * PANE_REACH_TILES <= MASK_MAX_ROWS,
               "a Mask cannot hold what a pane sees");

typedef struct {
    int16_t x_px, y_px, radius_px;
    uint8_t half_length_px; // it may be a level strip instead of a point
    bool fiery;             // red, whatever the chapter's lamps are
} Light;

// Where the back wall is open, in blocks of two tiles a side: a bit for each, from the left.
typedef struct {
    Box blocks;
    uint32_t hazy[PANE_MAX_ROWS / 2 + 2], glorious[PANE_MAX_ROWS / 2 + 2];
} Openings;

// One camera's part of the screen.
typedef struct {
    Window window;
    int camera_left_px; // where the window starts, unless it has been narrowed to a region
    Box tiles;          // those in the window, and one more all round, since sprites overhang
    int owner;          // the player whose camera it is, or SHARED_CAMERA
    int light_count;
    Light lights[MAX_LIGHTS]; // when full, the rest give no light
    Mask features;            // the few tiles that are neither dry air nor plain rock
    Openings openings;
} Pane;

// The looks of the kinds that were drawn lately, which are otherwise in the ROM. Starts all zero.
#define LOOK_CACHE_SIZE 16
typedef struct {
    ThingKind kinds[LOOK_CACHE_SIZE];
    ThingLook looks[LOOK_CACHE_SIZE];
} LookCache;

typedef struct {
    const App *app;
    const Game *game;
    const TileMap *map;
    const Fx *fx;
    ChapterArt art;
    unsigned local_players;       // a bit for each; never none
    unsigned options_off;         // Options that any of them has switched off
    FeatSet new_feats;            // being announced, and not yet in some local player's save
    uint8_t lessons[MAX_PLAYERS]; // the Lessons that each of them has learnt
    int pane_count;               // 0 between floors, and for the menus
    Pane *panes;
    LookCache *look_cache; // NULL for the menus
} Scene;

// A scene with no panes.
Scene scene_of(const App *app, const Fx *fx);

// Divides the screen among the cameras that the local players need.
void scene_add_panes(Scene *scene, Pane room[MAX_PLAYERS]);

// Whose buttons a menu shows.
static inline int scene_first_local(const Scene *scene) {
    return __builtin_ctz(scene->local_players);
}

// Ask before shaking the picture (OPTION_SHAKE) or flashing much of it (OPTION_FLASHES).
static inline bool scene_allows(const Scene *scene, Option option) {
    return !(scene->options_off & option);
}

// On and off as `ticks` counts, or on throughout for those who want no flashes.
static inline bool scene_blinks(const Scene *scene, uint32_t ticks) {
    return (ticks & 4) || !scene_allows(scene, OPTION_FLASHES);
}

// A split screen shows up to four times the tiles, so it leaves out some decoration.
static inline bool scene_is_split(const Scene *scene) {
    return scene->pane_count > 1;
}

static inline const Camera *scene_camera(const Scene *scene, int owner) {
    return &scene->fx->cameras.list[owner];
}

// A bit for each local player whose view this is.
static inline unsigned scene_viewers(const Scene *scene, const Pane *pane) {
    return pane->owner == SHARED_CAMERA ? scene->local_players : 1U << pane->owner;
}

// As kind_look(), but it seldom has to read the ROM. The result lasts until the next call.
static inline const ThingLook *scene_look(const Scene *scene, ThingKind kind) {
    LookCache *cache = scene->look_cache;
    const int at = kind % LOOK_CACHE_SIZE;
    if (cache->kinds[at] != kind) {
        cache->kinds[at] = kind;
        cache->looks[at] = kind_look(kind);
    }
    return &cache->looks[at];
}

// NULL if it has gone.
static inline const Thing *scene_thing(const Scene *scene, ThingId id) {
    return things_find((Things *)&scene->game->things, id); // which changes nothing
}

// One layer of the world, in one pane. The canvas is white, and set to the pane's window.
typedef void LayerDrawer(Canvas *canvas, const Scene *scene, const Pane *pane);

// A hash that picks among a tile's variants. Digging nearby does not change it.
static inline uint32_t scene_tile_hash(const Scene *scene, int x, int y) {
    return hash_place(~scene->game->plan.seed, x, y);
}

// From a box of cells, each `side_px` a side, to its pixels.
static inline Box box_in_px(Box cells, int side_px) {
    return (Box){cells.left * side_px, cells.top * side_px, cells.right * side_px,
                 cells.bottom * side_px};
}

// From a box of pixels to the cells that it touches.
static inline Box box_in_cells(Box px, int side_px) {
    return (Box){px.left / side_px, px.top / side_px, (px.right + side_px - 1) / side_px,
                 (px.bottom + side_px - 1) / side_px};
}
