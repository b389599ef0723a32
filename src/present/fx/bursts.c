#include "present/fx/bursts.h"

// Shared among the panes. Past it, the oldest bursts are not drawn.
#define MAX_PARTICLES_DRAWN 280
#define BURST_REACH_PX 96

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
    [BURST_RING] = {.sprite = SPRITE_RING, .tint = TINT(0xF0F0FF)},
    [BURST_CHARGE] = {.sprite = SPRITE_GLINT, .tint = TINT(0xFFD0F8)},
    [BURST_BOLTS] = {.sprite = SPRITE_BOLT, .tint = TINT(0xC0F0FF)},
    [BURST_ALERT] = {.sprite = SPRITE_ALERT, .tint = TINT_GOLD},
    [BURST_NOTES] = {.sprite = SPRITE_NOTE, .tint = TINT_CREAM},
    [BURST_ICE] = {.sprite = SPRITE_CHIP, .tint = TINT(0xD0F0FF)},
    [BURST_PUFF] = {.sprite = SPRITE_DUST, .tint = TINT(0xE0E0E8)},
    [BURST_STREAKS] = {.sprite = SPRITE_SPECK, .tint = TINT(0xE0E8F0)},
};

static int particles_near(const Burst *burst, const Scene *scene, const Pane *pane) {
    const Box reach = box_grown(pane->window.box, BURST_REACH_PX, BURST_REACH_PX);
    return box_contains(reach, burst->x_px, burst->y_px)
               ? burst_particle_count(burst, scene->fx->tick)
               : 0;
}

void bursts_draw(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Bursts *bursts = &scene->fx->bursts;
    int shown = 0;
    for (int left = MAX_PARTICLES_DRAWN / scene->pane_count; left > 0 && shown < MAX_BURSTS;) {
        left -= particles_near(bursts_recent(bursts, shown++), scene, pane);
    }
    while (shown > 0) {
        const Burst *burst = bursts_recent(bursts, --shown);
        const BurstLook *look = &looks[burst->kind];
        canvas->tint = burst->kind == BURST_RUBBLE ? scene->art.rubble : look->tint;
        for (int i = particles_near(burst, scene, pane) - 1; i >= 0; i--) {
            Particle particle;
            if (burst_particle(burst, i, scene->fx->tick, &particle)) {
                const int frame =
                    particle.progress * canvas_entry(canvas, look->sprite)->frames / 256;
                canvas_centre(canvas, look->sprite, (uint32_t)frame, particle.x_px, particle.y_px);
            }
        }
    }
}

void bursts_draw_scores(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    for (int i = MAX_BURSTS - 1; i >= 0; i--) {
        const Burst *burst = bursts_recent(&scene->fx->bursts, i);
        Particle place;
        const bool chain = burst->kind == BURST_CHAIN;
        if ((chain || burst->kind == BURST_SCORE) &&
            burst_particle(burst, 0, scene->fx->tick, &place)) {
            Line line = LINE_ON_STACK;
            line_add_decimal(&line, chain ? "X" : "", burst->amount);
            const int solidity = int_min(DITHER_FULL, 1 + (255 - place.progress) / 4);
            text_draw(canvas, line.text, place.x_px, place.y_px - GLYPH_HEIGHT_PX, ALIGN_CENTRE,
                      tint_dithered(chain ? TINT_WHITE : TINT_GOLD, solidity));
        }
    }
}
