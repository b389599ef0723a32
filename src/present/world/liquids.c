#include "present/world/liquids.h"

#include "engine/hash.h"

#define FRAME_TICKS 7
#define SURFACE_PX 3  // from a tile's top to where the waves are solid
#define WATER_COVER 4 // sixteenths
#define GLOW_PX 6
#define BUBBLE_TICKS 96

// The liquid in a tile, if any, and bit 0 if that is its surface.
static unsigned state_at(const Scene *scene, int x, int y) {
    return (tilemap_layers(scene->map, x, y) & TILE_LIQUID) |
           (liquids_surface_at(scene->map, x, y) != 0);
}

static void draw_run(Canvas *canvas, const Scene *scene, const Pane *pane, unsigned state,
                     Box run) {
    const bool surface = state & 1;
    run.top += surface ? SURFACE_PX : 0;
    if (state & TILE_LAVA) {
        for (int i = 1; surface && i <= 2; i++) {
            canvas->tint = tint_dithered(TINT(0xC05018), 2 * i);
            canvas_fill(canvas, (Box){run.left, run.top - (3 - i) * GLOW_PX, run.right, run.top});
        }
        // Alternate rows scroll at different speeds.
        const int creep = (int)(scene->fx->tick / (run.top / TILE_PX % 2 ? 9 : 13) % 4096);
        canvas->tint = TINT_WHITE;
        canvas->window = window_onto(pane->window, run, creep, 0);
        canvas_pattern(canvas, SPRITE_LAVA, canvas->window.box);
        canvas->window = pane->window;
    } else {
        canvas->tint = tint_dithered(surface ? TINT(0x2880C0) : TINT(0x2070B8), WATER_COVER);
        canvas_fill(canvas, run);
    }
}

static void draw_liquid(Canvas *canvas, const Scene *scene, const Pane *pane, unsigned liquid) {
    Box run = {0};
    for (MaskCell at = {0}; mask_next_cell(&pane->features, &at);) {
        if (!(tilemap_layers(scene->map, at.x, at.y) & liquid) ||
            box_contains(run, at.x * TILE_PX, at.y * TILE_PX)) {
            continue;
        }
        const unsigned state = state_at(scene, at.x, at.y);
        int end = at.x + 1;
        while (end < pane->tiles.right && state_at(scene, end, at.y) == state) {
            end++;
        }
        run = (Box){at.x * TILE_PX, at.y * TILE_PX, end * TILE_PX, (at.y + 1) * TILE_PX};
        draw_run(canvas, scene, pane, state, run);
    }
}

void liquids_draw_water(Canvas *canvas, const Scene *scene, const Pane *pane) {
    draw_liquid(canvas, scene, pane, TILE_WATER);
}

void liquids_draw_lava(Canvas *canvas, const Scene *scene, const Pane *pane) {
    draw_liquid(canvas, scene, pane, TILE_LAVA);
}

// Now and then a bubble rises through a tile of water, or a spark off lava.
static void draw_bubble(Canvas *canvas, const Scene *scene, int x, int y, bool lava) {
    const uint32_t clock = scene->fx->tick + scene_tile_hash(scene, x, y) % BUBBLE_TICKS;
    const uint32_t hash = hash_place(clock / BUBBLE_TICKS, x, y);
    const int risen = (int)(clock % BUBBLE_TICKS) * TILE_PX / BUBBLE_TICKS;
    if (hash % (lava ? 2 : 12) == 0) {
        canvas->tint = lava ? TINT(0xFFB038) : TINT(0x70B0D8);
        canvas_centre(canvas, lava ? SPRITE_SPECK : SPRITE_BUBBLE, lava ? (uint32_t)risen / 4 : 1,
                      x * TILE_PX + (int)(hash >> 28),
                      lava ? y * TILE_PX - 2 * risen : (y + 1) * TILE_PX - risen);
    }
}

void liquids_draw_surfaces(Canvas *canvas, const Scene *scene, const Pane *pane) {
    for (MaskCell at = {0}; mask_next_cell(&pane->features, &at);) {
        const int x = at.x;
        const int y = at.y;
        const unsigned state = state_at(scene, x, y);
        if (state & 1) {
            canvas->tint = TINT_WHITE;
            canvas_sprite(canvas, state & TILE_LAVA ? SPRITE_LAVA_SURFACE : SPRITE_WATER_SURFACE,
                          scene->fx->tick / FRAME_TICKS, x * TILE_PX, y * TILE_PX, false);
        }
        if ((state == TILE_WATER || state == (TILE_LAVA | 1)) && !scene_is_split(scene)) {
            draw_bubble(canvas, scene, x, y, state & TILE_LAVA);
        }
    }
}
