#include "present/world/rock.h"

#include "present/world/light.h"
#include "present/world/rock_fill.h"
#include "present/world/tiles.h"

// How far a piece of crust reaches beyond its tile.
#define OVERHANG_PX 2
#define SHADOW_PX 4
#define UNDER_TOP_PX 7 // from the tile's top to that of the piece on its underside

// One tile in this many.
#define INLAY_ODDS 23
#define ORNAMENT_ODDS 4

static void draw_ornament(Canvas *canvas, const Scene *scene, const Pane *pane, int x, int y) {
    const TileKind kind = tile_kind(tilemap_at(scene->map, x, y));
    if (kind != TILE_AIR && kind != TILE_DECOR) {
        return;
    }
    const uint32_t hash = scene_tile_hash(scene, x, y);
    // No ornaments where rock has been dug away.
    const bool sprouts = kind == TILE_AIR && hash % ORNAMENT_ODDS == 0 && !scene_is_split(scene) &&
                         !changed_tiles_get(&scene->game->changed_tiles, x, y);
    if (kind != TILE_DECOR && !sprouts) {
        return;
    }
    const Tile below = tilemap_at(scene->map, x, y + 1);
    const bool stands = kind == TILE_DECOR ? tile_layers(below) & TILE_SUPPORT : rock_is(below);
    if (stands || rock_is(tilemap_at(scene->map, x, y - 1))) {
        const ChapterArt *art = &scene->art;
        // Dimmed, so that none is taken for a prize or a danger.
        canvas->tint = tint_between(light_on_tile(scene, pane, x, y), art->haze, 2, 5);
        canvas_sprite(canvas, stands ? art->floor_decor : art->roof_decor, hash >> 8, x * TILE_PX,
                      y * TILE_PX, hash >> 31);
    }
}

void rock_draw_shadow(Canvas *canvas, const Scene *scene, const Pane *pane) {
    canvas->tint = tint_dithered(TINT_INK, DITHER_FULL / 2);
    Mask solid;
    mask_from_tiles(&solid, scene->map, pane->tiles, mask_kinds_with(TILE_SOLID), 0);
    for (Box tiles = solid.cells; mask_take_box(&solid, &tiles);) {
        const Box box = box_in_px(tiles, TILE_PX);
        canvas_fill(canvas, (Box){box.left - SHADOW_PX, box.top + 1, box.right + SHADOW_PX,
                                  box.bottom + SHADOW_PX + 1});
    }
}

void rock_draw_ornaments(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (scene_is_split(scene)) {
        for (MaskCell at = {0}; mask_next_cell(&pane->features, &at);) {
            draw_ornament(canvas, scene, pane, at.x, at.y);
        }
        return;
    }
    for (int y = pane->tiles.top; y < pane->tiles.bottom; y++) {
        for (int x = pane->tiles.left; x < pane->tiles.right; x++) {
            draw_ornament(canvas, scene, pane, x, y);
        }
    }
}

// Whether a neighbour leaves a face bare. One slope covers it with its tall side.
static bool is_bare(Tile neighbour, TileKind covering_slope) {
    return !(tile_layers(neighbour) & TILE_SOLID) && tile_kind(neighbour) != covering_slope;
}

static void draw_inlay(Canvas *canvas, const Scene *scene, int x, int y) {
    const uint32_t hash = scene_tile_hash(scene, x, y);
    if (hash % INLAY_ODDS == 0 && tile_kind(tilemap_at(scene->map, x, y)) == TILE_ROCK) {
        canvas->tint = rock_fill_tint_at(scene, x, y);
        canvas_sprite(canvas, scene->art.inlay, hash >> 8, x * TILE_PX, y * TILE_PX, false);
    }
}

static void draw_faces(Canvas *canvas, const Scene *scene, const Pane *pane, int x, int y) {
    const ChapterArt *art = &scene->art;
    const bool top = !(tilemap_layers(scene->map, x, y - 1) & TILE_BLOCKING);
    const bool under = !(tilemap_layers(scene->map, x, y + 1) & TILE_SOLID);
    const bool left = is_bare(tilemap_at(scene->map, x - 1, y), TILE_SLOPE_RIGHT);
    const bool right = is_bare(tilemap_at(scene->map, x + 1, y), TILE_SLOPE_LEFT);
    const uint32_t hash = scene_tile_hash(scene, x, y);
    const int px = x * TILE_PX;
    const int py = y * TILE_PX;
    if (!(top || under || left || right)) {
        draw_inlay(canvas, scene, x, y);
        return;
    }
    canvas->tint = light_on_tile(scene, pane, x, y);
    if (left) {
        canvas_sprite(canvas, art->side, hash, px - OVERHANG_PX, py - 1, false);
    }
    if (right) {
        const int width = canvas_entry(canvas, art->side)->width;
        canvas_sprite(canvas, art->side, hash >> 4, px + TILE_PX + OVERHANG_PX - width, py - 1,
                      true);
    }
    if (under) {
        canvas_sprite(canvas, art->under, hash >> 8, px - 1, py + UNDER_TOP_PX, hash >> 30 & 1);
    }
    if (top) {
        canvas_sprite(canvas, art->top, hash >> 12, px - OVERHANG_PX, py - OVERHANG_PX, hash >> 31);
    }
}

// A slope on masonry or ice is of the same stuff, and is drawn with them.
static void draw_slope(Canvas *canvas, const Scene *scene, const Pane *pane, int x, int y) {
    if (!tiles_is_block(tile_kind(tilemap_at(scene->map, x, y + 1)))) {
        canvas->tint = light_on_tile(scene, pane, x, y);
        canvas_sprite(canvas, scene->art.slope, scene_tile_hash(scene, x, y), x * TILE_PX,
                      y * TILE_PX - OVERHANG_PX,
                      tile_kind(tilemap_at(scene->map, x, y)) == TILE_SLOPE_LEFT);
    }
}

void rock_draw_crust(Canvas *canvas, const Scene *scene, const Pane *pane) {
    Mask crusted;
    Mask enclosed;
    mask_from_tiles(&crusted, scene->map, pane->tiles, ROCK_KINDS | mask_kinds_with(TILE_SLOPE), 0);
    mask_from_tiles(&enclosed, scene->map, pane->tiles, mask_kinds_with(TILE_SOLID), 0);
    mask_erode(&enclosed, false);
    for (MaskCell at = {0}; mask_next_cell(&crusted, &at);) {
        if (mask_has(&enclosed, at.x, at.y)) {
            draw_inlay(canvas, scene, at.x, at.y); // most rock, and it has no faces to look at
        } else if (rock_is(tilemap_at(scene->map, at.x, at.y))) {
            draw_faces(canvas, scene, pane, at.x, at.y);
        } else {
            draw_slope(canvas, scene, pane, at.x, at.y);
        }
    }
}
