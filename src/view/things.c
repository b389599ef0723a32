#include "view/things.h"

#include "sim/thing_kinds.h"

#define GLINT_PERIOD_TICKS 128
#define GLINT_TICKS 8
#define USUAL_FRAME_TICKS 8

const ThingLook thing_looks[THING_KIND_COUNT] = {
#define KIND(name, rules, looks, words) [THING_##name] = {UNWRAP looks},
#include "sim/kinds/all.def"
};

enum { ROPE_FRAME_HOOK, ROPE_FRAME_MIDDLE, ROPE_FRAME_END };

static uint32_t frame_of(const ThingLook *look, int pose, uint32_t tick) {
    uint32_t frame = look->frame + (look->glints && tick % GLINT_PERIOD_TICKS < GLINT_TICKS);
    for (int i = 0; i < pose; i++) {
        frame += look->poses[i];
    }
    const uint32_t beat = tick / (look->frame_ticks ? look->frame_ticks : USUAL_FRAME_TICKS);
    return frame + (look->poses[pose] > 1 ? beat % look->poses[pose] : 0);
}

// A line of links from the top of the thing's slot to the top of the thing.
static void paint_tether(Canvas *canvas, const Thing *thing, Sprite link) {
    const int x = fixed_floor(tile_middle(thing->home_x));
    const int y = thing->home_y * TILE_PX;
    const int dx = fixed_floor(thing->body.x) - x;
    const int dy = fixed_floor(body_box(&thing->body).top) - y;
    const int count = int_max(int_abs(dx), int_abs(dy)) / atlas_entries[link].height + 1;
    for (int i = 0; i < count; i++) {
        canvas_centre(canvas, link, 0, x + dx * (2 * i + 1) / (2 * count),
                      y + dy * (2 * i + 1) / (2 * count));
    }
}

static void paint_thing(Canvas *canvas, const Thing *thing, uint32_t tick) {
    const ThingLook *look = &thing_looks[thing->kind];
    if (look->sprite == NO_SPRITE || thing->pose == POSE_HIDDEN) {
        return;
    }
    const uint32_t frame = frame_of(look, thing->pose % MAX_POSES, thing->stun_ticks ? 0 : tick);
    const int x = fixed_floor(thing->body.x);
    const bool mirrored = thing->facing < 0;
    if (look->tether != NO_SPRITE && thing->home_x != 0 && !thing->stun_ticks) {
        canvas->tint = TINT_WHITE;
        paint_tether(canvas, thing, look->tether);
    }
    canvas->tint = (thing->flash_ticks | thing->burn_ticks) & 2 ? TINT_DANGER : TINT_WHITE;
    if (look->hangs) {
        canvas_sprite(canvas, look->sprite, frame, x - atlas_entries[look->sprite].width / 2,
                      fixed_floor(body_box(&thing->body).top), mirrored);
    } else {
        canvas_stand(canvas, look->sprite, frame, x, fixed_floor(thing->body.y), mirrored);
    }
}

static void paint_things(Canvas *canvas, const Scene *scene, bool held) {
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if (thing->kind != THING_NONE && (thing->holder != 0) == held) {
            // Each runs on its own clock, so that a hoard does not glint in step.
            paint_thing(canvas, thing, scene->fx->tick + (uint32_t)i * 37);
        }
    }
}

void things_paint_loose(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    paint_things(canvas, scene, false);
}

void things_paint_held(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    paint_things(canvas, scene, true);
}

static void paint_rope(Canvas *canvas, const Thing *rope) {
    const int x = fixed_floor(rope->body.x) - TILE_PX / 2;
    const int top = fixed_floor(body_box(&rope->body).top);
    canvas_sprite(canvas, SPRITE_ROPE, ROPE_FRAME_HOOK, x, top, false);
    for (int i = 1; i < rope->phase; i++) {
        canvas_sprite(canvas, SPRITE_ROPE, i + 1 < rope->phase ? ROPE_FRAME_MIDDLE : ROPE_FRAME_END,
                      x, top + i * TILE_PX, false);
    }
}

void things_paint_ropes(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        if (things->list[i].kind == THING_ROPE) {
            paint_rope(canvas, &things->list[i]);
        }
    }
}
