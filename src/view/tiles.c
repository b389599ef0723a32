#include "view/tiles.h"

#include "sim/slots.h"
#include "view/light.h"

#define FRAME_TICKS 7

enum {
    LOOK_SCENERY = 1 << 0,
    LOOK_LIT = 1 << 1, // by the lights; what is not stays bright, as dangers and goals should
    LOOK_ANIMATED = 1 << 2,
    LOOK_VARIED = 1 << 3,
    LOOK_MIRRORED = 1 << 4,
    LOOK_ARCH = 1 << 5, // wider than its tile, so it goes behind the other scenery

    LOOK_DEPTH = LOOK_SCENERY | LOOK_ARCH,
};

enum { POST_SHAFT, POST_CAPITAL, POST_FOOT };

// A sprite stands on the bottom edge of its tile, and may be larger.
typedef struct {
    uint16_t sprite;
    uint8_t frame, style;
} TileLook;

static const TileLook looks[TILE_KIND_COUNT] = {
    [TILE_BEDROCK] = {.sprite = SPRITE_BEDROCK, .style = LOOK_VARIED},
    [TILE_ROCK_GOLD] = {.sprite = SPRITE_VEIN, .style = LOOK_VARIED},
    [TILE_ROCK_GEM] = {.sprite = SPRITE_LODE},
    [TILE_MASONRY] = {.sprite = SPRITE_MASONRY, .style = LOOK_VARIED | LOOK_LIT},
    [TILE_ICE] = {.sprite = SPRITE_ICE, .style = LOOK_VARIED},
    [TILE_CRUMBLING] = {.sprite = SPRITE_CRUMBLING},
    [TILE_CRACKED] = {.sprite = SPRITE_CRACKS},
    [TILE_DART_LEFT] = {.sprite = SPRITE_DART_TRAP, .style = LOOK_MIRRORED},
    [TILE_DART_RIGHT] = {.sprite = SPRITE_DART_TRAP},
    [TILE_HOUSING] = {.sprite = SPRITE_HOUSING},
    [TILE_GATE_1] = {.sprite = SPRITE_GATE},
    [TILE_GATE_2] = {.sprite = SPRITE_GATE, .frame = 1},
    [TILE_GATE_3] = {.sprite = SPRITE_GATE, .frame = 2},
    [TILE_PLANK] = {.sprite = SPRITE_PLANK},
    [TILE_LADDER] = {.sprite = SPRITE_LADDER},
    [TILE_LADDER_TOP] = {.sprite = SPRITE_LADDER, .frame = 1},
    [TILE_SPIKES] = {.sprite = SPRITE_SPIKES, .style = LOOK_VARIED},
    [TILE_ENTRANCE] = {.sprite = SPRITE_ENTRANCE, .style = LOOK_ARCH},
    [TILE_EXIT] = {.sprite = SPRITE_EXIT, .style = LOOK_ARCH | LOOK_ANIMATED},
    [TILE_CHECKPOINT] = {.sprite = SPRITE_CHECKPOINT, .style = LOOK_SCENERY},
    [TILE_SIGN] = {.sprite = SPRITE_SIGN, .style = LOOK_SCENERY},
    [TILE_TORCH] = {.sprite = SPRITE_TORCH, .style = LOOK_SCENERY | LOOK_ANIMATED | LOOK_VARIED},
    [TILE_PROP] = {.sprite = SPRITE_POST, .style = LOOK_SCENERY | LOOK_LIT},
    [TILE_TRACK] = {.sprite = SPRITE_TRACK, .style = LOOK_SCENERY | LOOK_LIT},
    [TILE_SLOT_IDOL] = {.sprite = SPRITE_ALTAR, .style = LOOK_ARCH},
};

static bool is_kind(const Scene *scene, int x, int y, TileKind kind) {
    return tile_kind(tilemap_at(scene->map, x, y)) == kind;
}

// Adjusts the look of a kind that depends on its neighbours, or on what has happened to it.
static TileLook look_in_place(const Scene *scene, TileKind kind, int x, int y) {
    TileLook look = looks[kind];
    if (kind == TILE_ROCK_GEM) {
        look.frame = (uint8_t)(slots_buried(scene->game, kind, x, y) - THING_GEM_SMALL);
    } else if (kind == TILE_PLANK) {
        // A bracket, where it meets a wall.
        const bool wall_on_left = tilemap_layers(scene->map, x - 1, y) & TILE_SOLID;
        const bool wall_on_right = tilemap_layers(scene->map, x + 1, y) & TILE_SOLID;
        look.frame = wall_on_left || wall_on_right;
        look.style |= wall_on_right ? LOOK_MIRRORED : 0;
    } else if (kind == TILE_PROP) {
        // A capital with nothing on it would look like a place to stand.
        const bool bears = tilemap_layers(scene->map, x, y - 1) & TILE_SUPPORT;
        look.frame = bears ? POST_CAPITAL : is_kind(scene, x, y + 1, kind) ? POST_SHAFT : POST_FOOT;
    } else if (kind == TILE_TRACK) {
        look.frame = is_kind(scene, x, y - 1, kind) || is_kind(scene, x, y + 1, kind);
    } else if (kind == TILE_CHECKPOINT) {
        look.frame = marks_get(&scene->game->marks, x, y);
    } else if (kind == TILE_DART_LEFT || kind == TILE_DART_RIGHT) {
        // Its eye goes out once it has fired.
        const int slot_x = kind == TILE_DART_LEFT ? x - 1 : x + 1;
        look.frame = scene->game->run.calm || !tile_is_slot(tilemap_at(scene->map, slot_x, y)) ||
                     marks_get(&scene->game->marks, slot_x, y);
    }
    return look;
}

static void paint_tiles(Canvas *canvas, const Scene *scene, const Pane *pane, unsigned depth) {
    // Doors rise two tiles above their own, so those just below the window count.
    for (int y = pane->tiles.top; y < pane->tiles.bottom + 1; y++) {
        for (int x = pane->tiles.left; x < pane->tiles.right; x++) {
            const TileKind kind = tile_kind(tilemap_at(scene->map, x, y));
            if (looks[kind].sprite == NO_SPRITE || (looks[kind].style & LOOK_DEPTH) != depth) {
                continue;
            }
            const TileLook look = look_in_place(scene, kind, x, y);
            const uint32_t variant = look.style & LOOK_VARIED ? scene_tile_hash(scene, x, y) : 0;
            const uint32_t beat = look.style & LOOK_ANIMATED ? scene->fx->tick : 0;
            canvas->tint = look.style & LOOK_LIT ? light_on_tile(scene, pane, x, y) : TINT_WHITE;
            canvas_stand(canvas, look.sprite, look.frame + variant + beat / FRAME_TICKS,
                         x * TILE_PX + TILE_PX / 2, (y + 1) * TILE_PX, look.style & LOOK_MIRRORED);
        }
    }
}

static void paint_lifts(Canvas *canvas, const Scene *scene) {
    const Terrain *terrain = &scene->game->terrain;
    for (int i = 0; i < terrain->lift_count; i++) {
        const LiftPose *lift = &terrain->lifts[i];
        const int shudder = lift->warning ? (int)(scene->fx->tick & 2) - 1 : 0;
        const Sprite sprite = lift->kind == LIFT_CRUSHER ? SPRITE_CRUSHER : SPRITE_LIFT;
        canvas->tint = lift->warning && (scene->fx->tick & 4) ? TINT_DANGER : TINT_WHITE;
        for (Fixed x = lift->box.left; x < lift->box.right; x += TILE_SIZE) {
            canvas_sprite(canvas, sprite, 0, fixed_floor(x) + shudder, fixed_floor(lift->box.top),
                          false);
        }
    }
}

void tiles_paint_scenery(Canvas *canvas, const Scene *scene, const Pane *pane) {
    paint_tiles(canvas, scene, pane, LOOK_ARCH);
    paint_tiles(canvas, scene, pane, LOOK_SCENERY);
}

void tiles_paint_fittings(Canvas *canvas, const Scene *scene, const Pane *pane) {
    paint_tiles(canvas, scene, pane, 0);
    paint_lifts(canvas, scene);
}

// The liquid in a tile, if any, and bit 0 if that is its surface.
static unsigned liquid_state(const Scene *scene, int x, int y) {
    const unsigned liquid = tilemap_layers(scene->map, x, y) & TILE_LIQUID;
    return liquid ? liquid | !(tilemap_layers(scene->map, x, y - 1) & (TILE_LIQUID | TILE_SOLID))
                  : 0;
}

static void paint_liquid_run(Canvas *canvas, const Scene *scene, unsigned state, Box run) {
    const bool lava = state & TILE_LAVA;
    const bool surface = state & 1;
    canvas->tint = lava ? tint_dithered(TINT(0xF05818), 14) : tint_dithered(TINT(0x1C68A8), 8);
    canvas_fill(canvas, (Box){run.left, run.top + (surface ? 3 : 0), run.right, run.bottom});
    canvas->tint = TINT_WHITE;
    for (int x = run.left; surface && x < run.right; x += TILE_PX) {
        canvas_sprite(canvas, lava ? SPRITE_LAVA_SURFACE : SPRITE_WATER_SURFACE,
                      scene->fx->tick / FRAME_TICKS, x, run.top, false);
    }
}

void tiles_paint_liquids(Canvas *canvas, const Scene *scene, const Pane *pane) {
    for (int y = pane->tiles.top; y < pane->tiles.bottom; y++) {
        for (int x = pane->tiles.left, end = x; x < pane->tiles.right; x = end) {
            const unsigned state = liquid_state(scene, x, y);
            do {
                end++;
            } while (state && end < pane->tiles.right && liquid_state(scene, end, y) == state);
            if (state) {
                paint_liquid_run(canvas, scene, state,
                                 (Box){x * TILE_PX, y * TILE_PX, end * TILE_PX, (y + 1) * TILE_PX});
            }
        }
    }
}
