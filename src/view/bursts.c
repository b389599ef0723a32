#include "view/bursts.h"

#include "core/hash.h"
#include "view/text.h"

// Shared among the panes. Past it, the oldest bursts are not drawn.
#define MAX_PARTICLES_DRAWN 280
#define BURST_REACH_PX 96

#define MOTE_CELL_PX 96

// A particle plays through its sprite's frames once.
typedef struct {
    Sprite sprite;
    Tint tint;
} BurstLook;

static const BurstLook looks[BURST_KIND_COUNT] = {
    [BURST_FOOTSTEP] = {.sprite = SPRITE_DUST, .tint = TINT(0xC8A888)},
    [BURST_DUST] = {.sprite = SPRITE_DUST, .tint = TINT(0xE8D0B0)},
    [BURST_DUST_CLOUD] = {.sprite = SPRITE_SMOKE, .tint = TINT(0xD8BC9C)},
    [BURST_TRICKLE] = {.sprite = SPRITE_SPECK, .tint = TINT(0xE0B078)},
    [BURST_RUBBLE] = {.sprite = SPRITE_CHIP}, // the colour of the chapter's rock
    [BURST_SHARDS] = {.sprite = SPRITE_CHIP, .tint = TINT(0xE89868)},
    [BURST_IMPACT] = {.sprite = SPRITE_IMPACT, .tint = TINT_WHITE},
    [BURST_STARS] = {.sprite = SPRITE_GLINT, .tint = TINT_DANGER},
    [BURST_GOO] = {.sprite = SPRITE_SPECK, .tint = TINT(0xB0E858)},
    [BURST_SPARKS] = {.sprite = SPRITE_SPECK, .tint = TINT(0xFFE890)},
    [BURST_EMBERS] = {.sprite = SPRITE_SPECK, .tint = TINT(0xFFB038)},
    [BURST_FIREBALL] = {.sprite = SPRITE_BLAST, .tint = TINT_WHITE},
    [BURST_FLAMES] = {.sprite = SPRITE_SMOKE, .tint = TINT(0xFFB038)},
    [BURST_SMOKE] = {.sprite = SPRITE_SMOKE, .tint = TINT(0x786C78)},
    [BURST_GLINTS] = {.sprite = SPRITE_GLINT, .tint = TINT(0xFFF0A0)},
    [BURST_SPLASH] = {.sprite = SPRITE_SPECK, .tint = TINT(0xA8ECF4)},
    [BURST_BUBBLES] = {.sprite = SPRITE_BUBBLE, .tint = TINT(0xC8F4FF)},
};

static int particles_near(const Burst *burst, const Scene *scene, const Pane *pane) {
    const Box reach = box_grown(pane->window.box, BURST_REACH_PX, BURST_REACH_PX);
    return box_contains(reach, burst->x_px, burst->y_px)
               ? burst_particle_count(burst, scene->fx->tick)
               : 0;
}

// One mote sinks through each cell of a grid that is fixed to the floor.
static void paint_motes(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Box box = pane->window.box;
    canvas->tint = tint_dithered(TINT(0xD8B890), DITHER_FULL / 2);
    for (int row = box.top / MOTE_CELL_PX; row * MOTE_CELL_PX < box.bottom; row++) {
        for (int column = box.left / MOTE_CELL_PX; column * MOTE_CELL_PX < box.right; column++) {
            const uint32_t age = (scene->fx->tick + hash_place(0, column, row) % 4096) / 6;
            const uint32_t hash = hash_place(age / MOTE_CELL_PX, column, row);
            const int fallen = (int)(age % MOTE_CELL_PX);
            const int sway = int_abs(fallen / 3 % 12 - 6);
            const int x = column * MOTE_CELL_PX + (int)(hash % (MOTE_CELL_PX - 8)) + sway;
            const int y = row * MOTE_CELL_PX + fallen;
            if (!(tilemap_layers(scene->map, x / TILE_PX, y / TILE_PX) & TILE_BLOCKING)) {
                canvas_centre(canvas, SPRITE_SPECK, 2 + (hash >> 31), x, y);
            }
        }
    }
}

void bursts_paint(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (!scene_is_split(scene)) {
        paint_motes(canvas, scene, pane);
    }

    const Bursts *bursts = &scene->fx->bursts;
    int shown = 0;
    for (int left = MAX_PARTICLES_DRAWN / scene->pane_count; left > 0 && shown < MAX_BURSTS;) {
        left -= particles_near(bursts_recent(bursts, shown++), scene, pane);
    }
    while (shown > 0) {
        const Burst *burst = bursts_recent(bursts, --shown);
        const BurstLook *look = &looks[burst->kind];
        canvas->tint = burst->kind == BURST_RUBBLE ? scene->art->rubble : look->tint;
        for (int i = particles_near(burst, scene, pane) - 1; i >= 0; i--) {
            Particle particle;
            if (burst_particle(burst, i, scene->fx->tick, &particle)) {
                const int frame = particle.progress * atlas_entries[look->sprite].frames / 256;
                canvas_centre(canvas, look->sprite, (uint32_t)frame, particle.x_px, particle.y_px);
            }
        }
    }
}

void bursts_paint_scores(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    for (int i = MAX_BURSTS - 1; i >= 0; i--) {
        const Burst *burst = bursts_recent(&scene->fx->bursts, i);
        Particle place;
        if (burst->kind == BURST_SCORE && burst_particle(burst, 0, scene->fx->tick, &place)) {
            Text text = {0};
            text_add_number(&text, burst->amount);
            const int solidity = int_min(DITHER_FULL, 1 + (255 - place.progress) / 4);
            text_draw(canvas, text.chars, place.x_px, place.y_px - GLYPH_HEIGHT_PX, ALIGN_CENTRE,
                      tint_dithered(TINT_GOLD, solidity));
        }
    }
}
