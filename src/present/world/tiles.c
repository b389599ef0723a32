#include "present/world/tiles.h"

#include "game/sim/floor/spawn_tables.h"
#include "present/world/light.h"
#include "present/world/parallax.h"

#define FRAME_TICKS 7
#define CARVING_ODDS 9                    // one block of masonry in this many
#define SIGNPOST_LEVEL 2                  // the frame that points neither up nor down
#define CHAIN_TILES (ROWS_BELOW_PANE + 1) // the most that is drawn above a hanging lamp

enum {
    LOOK_SCENERY = 1 << 0, // it stands against the back wall
    LOOK_LIT = 1 << 1,     // by the lights; what is not stays bright, as dangers and goals should
    LOOK_VARIED = 1 << 2,  // a hash of its place picks the frame
    LOOK_MIRRORED = 1 << 3,
    LOOK_ARCH = 1 << 4,    // wider than its tile, so it goes behind the other scenery
    LOOK_FITTING = 1 << 5, // its frame is one of the chapter's fittings

    LOOK_DEPTH = LOOK_SCENERY | LOOK_ARCH,
};

// A sprite stands on the bottom edge of its tile, and may be larger.
typedef struct {
    uint16_t sprite;
    uint8_t style;
} TileLook;

static const TileLook looks[TILE_KIND_COUNT] = {
    [TILE_BEDROCK] = {.sprite = SPRITE_BEDROCK, .style = LOOK_VARIED},
    [TILE_ROCK_GOLD] = {.sprite = SPRITE_VEIN, .style = LOOK_VARIED},
    [TILE_ROCK_GEM] = {.sprite = SPRITE_LODE},
    [TILE_MASONRY] = {.style = LOOK_FITTING | LOOK_LIT},
    [TILE_ICE] = {.sprite = SPRITE_ICE, .style = LOOK_VARIED},
    [TILE_CRUMBLING] = {.sprite = SPRITE_CRUMBLING},
    [TILE_CRACKED] = {.sprite = SPRITE_CRACKS},
    [TILE_DART_LEFT] = {.sprite = SPRITE_DART_TRAP, .style = LOOK_MIRRORED},
    [TILE_DART_RIGHT] = {.sprite = SPRITE_DART_TRAP},
    [TILE_HOUSING] = {.sprite = SPRITE_HOUSING},
    [TILE_GATE_1] = {.sprite = SPRITE_GATE},
    [TILE_GATE_2] = {.sprite = SPRITE_GATE},
    [TILE_GATE_3] = {.sprite = SPRITE_GATE},
    [TILE_SLOPE_RIGHT] = {.sprite = SPRITE_ICE_SLOPE},
    [TILE_SLOPE_LEFT] = {.sprite = SPRITE_ICE_SLOPE, .style = LOOK_MIRRORED},
    [TILE_PLANK] = {.style = LOOK_FITTING},
    [TILE_LADDER] = {.style = LOOK_FITTING},
    [TILE_LADDER_TOP] = {.style = LOOK_FITTING},
    [TILE_SPIKES] = {.sprite = SPRITE_SPIKES, .style = LOOK_VARIED},
    [TILE_ENTRANCE] = {.sprite = SPRITE_ENTRANCE, .style = LOOK_ARCH},
    [TILE_EXIT] = {.sprite = SPRITE_EXIT, .style = LOOK_ARCH},
    [TILE_CHECKPOINT] = {.sprite = SPRITE_CHECKPOINT, .style = LOOK_SCENERY},
    [TILE_SIGN] = {.sprite = SPRITE_SIGN, .style = LOOK_SCENERY},
    [TILE_SIGNPOST] = {.sprite = SPRITE_SIGNPOST, .style = LOOK_SCENERY},
    [TILE_SHOP_SIGN] = {.sprite = SPRITE_SHOP_SIGN, .style = LOOK_SCENERY},
    [TILE_COUNTER] = {.sprite = SPRITE_COUNTER, .style = LOOK_SCENERY},
    [TILE_SHELF] = {.sprite = SPRITE_SHELF, .style = LOOK_SCENERY}, // for its backboard
    [TILE_TORCH] = {.style = LOOK_FITTING | LOOK_SCENERY},
    [TILE_PROP] = {.style = LOOK_FITTING | LOOK_SCENERY | LOOK_LIT},
    [TILE_TRACK] = {.sprite = SPRITE_TRACK, .style = LOOK_SCENERY | LOOK_LIT},
    [TILE_SLOT_IDOL] = {.sprite = SPRITE_ALTAR, .style = LOOK_ARCH},
};

static bool is_kind(const Scene *scene, int x, int y, TileKind kind) {
    return tile_kind(tilemap_at(scene->map, x, y)) == kind;
}

static uint8_t ladder_frame(const Scene *scene, TileKind kind, int x, int y) {
    const unsigned above = tilemap_layers(scene->map, x, y - 1);
    if (kind == TILE_LADDER && !(above & (TILE_CLIMBABLE | TILE_ONE_WAY))) {
        return above & TILE_BLOCKING ? FITTING_LADDER_HATCH : FITTING_LADDER_HEAD;
    }
    const bool goes_on = tilemap_layers(scene->map, x, y + 1) & (TILE_CLIMBABLE | TILE_SUPPORT);
    return goes_on ? FITTING_LADDER : FITTING_LADDER_FOOT;
}

static uint8_t masonry_frame(const Scene *scene, int x, int y) {
    if (!(tilemap_layers(scene->map, x, y - 1) & TILE_BLOCKING)) {
        return FITTING_MASONRY_CAPPED;
    }
    const uint32_t hash = scene_tile_hash(scene, x, y);
    return hash % CARVING_ODDS == 0 ? FITTING_MASONRY_CARVED
                                    : (uint8_t)(FITTING_MASONRY + (hash >> 31));
}

static uint8_t post_frame(const Scene *scene, int x, int y) {
    // The top of a pillar with nothing on it would look like a place to stand.
    if (tilemap_layers(scene->map, x, y - 1) & TILE_SUPPORT) {
        return FITTING_POST_CAPITAL;
    }
    return is_kind(scene, x, y + 1, TILE_PROP) ? FITTING_POST : FITTING_POST_FOOT;
}

static uint8_t lamp_frame(const Scene *scene, int x, int y) {
    const uint32_t beat = scene->fx->tick / FRAME_TICKS + (scene_tile_hash(scene, x, y) >> 16);
    return (uint8_t)(FITTING_LAMP + beat % (FITTING_COUNT - FITTING_LAMP));
}

// The frames of furniture are: alone, the left end, the right end and the middle.
static uint32_t furniture_frame(const Scene *scene, TileKind kind, int x, int y) {
    return 2U * is_kind(scene, x - 1, y, kind) + is_kind(scene, x + 1, y, kind);
}

// The frames turn clockwise from up to down, and are mirrored to point left.
static uint32_t signpost_frame(const Scene *scene, int x, int y) {
    const Pointing way = plan_signpost_at(&scene->game->plan, x, y);
    return (uint32_t)(SIGNPOST_LEVEL + (way.dx ? way.dy : 2 * way.dy));
}

// A dart trap looks different once it has fired.
static bool dart_is_spent(const Scene *scene, int slot_x, int y) {
    return scene->game->run.calm || !tile_is_slot(tilemap_at(scene->map, slot_x, y)) ||
           changed_tiles_get(&scene->game->changed_tiles, slot_x, y);
}

static bool is_solid(const Scene *scene, int x, int y) {
    return tilemap_layers(scene->map, x, y) & TILE_SOLID;
}

// For most kinds it depends on their neighbours, or on what has happened to them.
static uint32_t frame_in_place(const Scene *scene, TileKind kind, int x, int y) {
    switch (kind) {
    case TILE_MASONRY:
        return masonry_frame(scene, x, y);
    case TILE_PLANK:
        return is_solid(scene, x - 1, y) || is_solid(scene, x + 1, y) ? FITTING_PLANK_BRACKET
                                                                      : FITTING_PLANK;
    case TILE_LADDER:
    case TILE_LADDER_TOP:
        return ladder_frame(scene, kind, x, y);
    case TILE_PROP:
        return post_frame(scene, x, y);
    case TILE_COUNTER:
    case TILE_SHELF:
        return furniture_frame(scene, kind, x, y);
    case TILE_SIGNPOST:
        return signpost_frame(scene, x, y);
    case TILE_TORCH:
        return lamp_frame(scene, x, y);
    case TILE_SLOPE_LEFT:
    case TILE_SLOPE_RIGHT:
        return is_kind(scene, x, y + 1, TILE_MASONRY) ? FITTING_MASONRY_SLOPE : 0;
    case TILE_ROCK_GEM:
        return kind_look(spawn_kind_in_rock(scene->game, kind, x, y)).frame;
    case TILE_GATE_1:
    case TILE_GATE_2:
    case TILE_GATE_3: // only the lowest tile has the lock
        return (uint32_t)(kind - TILE_GATE_1) + (is_kind(scene, x, y + 1, kind) ? MAX_LOCKS : 0);
    case TILE_TRACK:
        return is_kind(scene, x, y - 1, kind) || is_kind(scene, x, y + 1, kind);
    case TILE_CHECKPOINT:
        return changed_tiles_get(&scene->game->changed_tiles, x, y);
    case TILE_DART_LEFT:
    case TILE_DART_RIGHT:
        return dart_is_spent(scene, kind == TILE_DART_LEFT ? x - 1 : x + 1, y);
    case TILE_EXIT:
        return scene->fx->tick / FRAME_TICKS;
    default:
        return looks[kind].style & LOOK_VARIED ? scene_tile_hash(scene, x, y) : 0;
    }
}

static TileLook look_in_place(const Scene *scene, TileKind kind, int x, int y) {
    TileLook look = looks[kind];
    if (kind == TILE_TORCH && light_is_scarce(scene->game)) {
        look.sprite = SPRITE_DEAD_LAMP;
    } else if (kind == TILE_SIGNPOST) {
        look.style |= plan_signpost_at(&scene->game->plan, x, y).dx < 0 ? LOOK_MIRRORED : 0;
    } else if (look.style & LOOK_FITTING) {
        look.sprite = scene->art.fittings;
        look.style |= kind == TILE_PLANK && is_solid(scene, x + 1, y) ? LOOK_MIRRORED : 0;
    } else if (look.sprite == SPRITE_ICE_SLOPE && is_kind(scene, x, y + 1, TILE_MASONRY)) {
        look = (TileLook){.sprite = scene->art.fittings, .style = look.style | LOOK_LIT};
    } else if (look.sprite == SPRITE_ICE_SLOPE && !is_kind(scene, x, y + 1, TILE_ICE)) {
        look.sprite = NO_SPRITE; // it is rock
    }
    return look;
}

// A lamp with no wall behind it has a glow instead, and hangs from a chain.
static void draw_lamp_in_air(Canvas *canvas, const Scene *scene, int x, int y) {
    const int middle = x * TILE_PX + TILE_PX / 2;
    const bool strip = scene->art.lamp_half_px > 0;
    const bool open = parallax_is_behind(scene, x, y);
    if (open || strip) {
        canvas->tint = tint_dithered(tint_between(scene->art.haze, scene->art.wall_lit, 1, 8), 4);
        canvas_centre(canvas, SPRITE_GLOW, strip, middle, y * TILE_PX + TILE_PX / 2);
    }
    const bool hangs = open && !(tilemap_layers(scene->map, x, y + 1) & TILE_SUPPORT);
    for (int i = 1;
         hangs && i <= CHAIN_TILES && !(tilemap_layers(scene->map, x, y - i) & TILE_SUPPORT); i++) {
        canvas->tint = tint_dithered(TINT_WHITE, DITHER_FULL >> (i - 1));
        canvas_stand(canvas, SPRITE_LAMP_CHAIN, 0, middle, (y - i + 1) * TILE_PX + 2, false);
    }
}

static void draw_tile(Canvas *canvas, const Scene *scene, const Pane *pane, TileKind kind, int x,
                      int y) {
    const TileLook look = look_in_place(scene, kind, x, y);
    const int middle = x * TILE_PX + TILE_PX / 2;
    const int bottom = (y + 1) * TILE_PX;
    canvas->tint = TINT_WHITE;
    if (look.sprite != NO_SPRITE && canvas_in_pass(canvas, look.sprite)) {
        canvas->tint = look.style & LOOK_LIT ? light_on_tile(scene, pane, x, y) : TINT_WHITE;
        canvas_stand(canvas, look.sprite, frame_in_place(scene, kind, x, y), middle, bottom,
                     look.style & LOOK_MIRRORED);
    }
    if (kind == TILE_LADDER_TOP) {
        canvas_stand(canvas, scene->art.fittings, FITTING_PLANK, middle, bottom, false);
    } else if (kind == TILE_ENTRANCE || kind == TILE_EXIT) {
        canvas_stand(canvas, scene->art.arch, 0, middle, bottom, false);
    }
}

static void draw_tiles(Canvas *canvas, const Scene *scene, const Pane *pane, unsigned depth) {
    for (MaskCell at = {0}; mask_next_cell(&pane->features, &at);) {
        const int x = at.x;
        const int y = at.y;
        const TileKind kind = tile_kind(tilemap_at(scene->map, x, y));
        const bool seen = looks[kind].sprite != NO_SPRITE || (looks[kind].style & LOOK_FITTING);
        if (seen && (looks[kind].style & LOOK_DEPTH) == depth) {
            draw_tile(canvas, scene, pane, kind, x, y);
        } else if (kind == TILE_TORCH && depth == LOOK_ARCH && !scene_is_split(scene) &&
                   !light_is_scarce(scene->game)) {
            draw_lamp_in_air(canvas, scene, x, y);
        }
    }
}

static void draw_lifts(Canvas *canvas, const Scene *scene) {
    const Terrain *terrain = &scene->game->terrain;
    for (int i = 0; i < terrain->lift_count; i++) {
        const LiftPose *lift = &terrain->lifts[i];
        if (lift->kind == LIFT_BLOCK) {
            continue; // it is drawn as the thing that it is
        }
        const int shudder = lift->warning ? (int)(scene->fx->tick & 2) - 1 : 0;
        const Sprite sprite = lift->kind == LIFT_CRUSHER ? SPRITE_CRUSHER : SPRITE_LIFT;
        canvas->tint =
            lift->warning && scene_blinks(scene, scene->fx->tick) ? TINT(0xFF9888) : TINT_WHITE;
        for (Fixed x = lift->box.left; x < lift->box.right; x += TILE_SIZE) {
            canvas_sprite(canvas, sprite, 0, fixed_floor(x) + shudder, fixed_floor(lift->box.top),
                          false);
        }
    }
}

void tiles_draw_scenery(Canvas *canvas, const Scene *scene, const Pane *pane) {
    draw_tiles(canvas, scene, pane, LOOK_ARCH);
    draw_tiles(canvas, scene, pane, LOOK_SCENERY);
}

void tiles_draw_settings(Canvas *canvas, const Scene *scene, const Pane *pane) {
    for (MaskCell at = {0}; mask_next_cell(&pane->features, &at);) {
        const int x = at.x;
        const int y = at.y;
        if (!is_kind(scene, x, y, TILE_ROCK_GEM) && !is_kind(scene, x, y, TILE_ROCK_GOLD)) {
            continue;
        }
        const TileKind left = tile_kind(tilemap_at(scene->map, x - 1, y));
        const TileKind right = tile_kind(tilemap_at(scene->map, x + 1, y));
        if (left != TILE_ROCK && right != TILE_ROCK &&
            (tiles_is_block(left) || tiles_is_block(right))) {
            draw_tile(canvas, scene, pane, tiles_is_block(left) ? left : right, x, y);
        }
    }
}

void tiles_draw_fittings(Canvas *canvas, const Scene *scene, const Pane *pane) {
    draw_tiles(canvas, scene, pane, 0);
    draw_lifts(canvas, scene);
}
