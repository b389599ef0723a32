#include "present/world/floor_events.h"

#include "engine/hash.h"
#include "game/sim/strings.h"
#include "game/sim/things/kind.h"
#include "present/ui/widgets.h"

#define BANNER_TICKS 270
#define STREAKS 18 // for each unit of the wind's strength

static void draw_wind(Canvas *canvas, const Scene *scene, const Pane *pane) {
    const Box box = pane->window.box;
    const int8_t wind = scene->game->floor_event.wind;
    const int strength = int_abs(wind);
    canvas->tint = tint_dithered(TINT_CREAM, 4 + 4 * strength);
    for (int i = 0; i < STREAKS * strength; i++) {
        const uint32_t luck = hash_mix(0, (uint32_t)i);
        const uint32_t blown = luck + scene->fx->tick * (uint32_t)(3 * strength + i % 3);
        const int along = (int)(blown % (uint32_t)(box.right - box.left));
        const int x = wind > 0 ? box.left + along : box.right - along;
        const int y = box.top + (int)((luck >> 16) % (uint32_t)(box.bottom - box.top));
        canvas_fill(canvas, (Box){x, y, x + 10 * strength + i % 7, y + 1});
    }
}

static void draw_snores(Canvas *canvas, const Scene *scene) {
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        const int rise = (int)((scene->fx->tick + (uint32_t)i * 37) / 10 % 9);
        if (thing_has(thing, TRAIT_LIVING) && thing_has(thing, TRAIT_HOSTILE)) {
            text_draw(canvas, "Z", fixed_floor(thing->body.x) + 4 + rise / 2,
                      fixed_floor(body_box(&thing->body).top) - 8 - rise, ALIGN_LEFT, TINT_CREAM);
        }
    }
}

void floor_events_draw_air(Canvas *canvas, const Scene *scene, const Pane *pane) {
    if (scene->game->floor_event.wind) {
        draw_wind(canvas, scene, pane);
    } else if (scene->game->floor_event.slumbering) {
        draw_snores(canvas, scene);
    }
}

void floor_events_post(NoticeStack *notices) {
    const Game *game = notices->scene->game;
    if (game->floor_event.kind == FLOOR_EVENT_NONE) {
        return;
    }
    const uint32_t countdown_ticks = floor_event_rules(game->floor_event.kind).countdown_ticks;
    const Strings words = floor_event_text(game->floor_event.kind);
    if (game->floor_ticks < BANNER_TICKS) {
        notice_stack_post(notices, words.name, TINT_DANGER, words.entry,
                          BANNER_TICKS - (int)game->floor_ticks);
    } else if (game->floor_ticks < countdown_ticks) {
        Line line = LINE_ON_STACK;
        line_add(&line, words.epitaph);
        line_add_time(&line, " ", countdown_ticks - game->floor_ticks);
        notice_stack_note(notices, line.text, TINT_GOLD);
    }
}
