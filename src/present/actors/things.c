#include "present/actors/things.h"

#include "game/sim/things/kind.h"

#define GLINT_PERIOD_TICKS 128
#define GLINT_TICKS 8
#define USUAL_FRAME_TICKS 8
#define IDLE_FRAME_TICKS 24
#define CONTENTS_SINK_PX 6 // below the top of the body that holds them up

enum { ROPE_FRAME_HOOK, ROPE_FRAME_MIDDLE, ROPE_FRAME_END };

typedef struct {
    Sprite sprite;
    uint32_t number;
} Frame;

static bool is_creature(const ThingLook *look) {
    return look->poses[LOOK_DEAD] > 0;
}

static Frame frame_of(Canvas *canvas, const ThingLook *look, int pose, uint32_t tick) {
    uint32_t frame =
        look->frame + (look->glints && tick % GLINT_PERIOD_TICKS < GLINT_TICKS ? 1U : 0U);
    for (int i = 0; i < pose; i++) {
        frame += look->poses[i];
    }
    const uint32_t usual = look->frame_ticks ? look->frame_ticks : USUAL_FRAME_TICKS;
    const uint32_t beat = tick / (pose == 0 && is_creature(look) ? IDLE_FRAME_TICKS : usual);
    frame += look->poses[pose] > 1 ? beat % look->poses[pose] : 0;
    const uint32_t first_sheet = canvas_entry(canvas, look->sprite)->frames;
    return look->more_sprite != NO_SPRITE && frame >= first_sheet
               ? (Frame){look->more_sprite, frame - first_sheet}
               : (Frame){look->sprite, frame};
}

// A creature's behaviour says which phase it is in. That it is hurt, or on the move, shows anyway.
static int pose_of(const ThingLook *look, const Thing *thing) {
    const int pose = thing->pose % MAX_POSES;
    if (!is_creature(look) || pose == LOOK_DEAD) {
        return pose;
    }
    if (thing->stun_ticks || thing->flash_ticks) {
        return LOOK_HURT;
    }
    const bool moves = thing->body.vx != 0 || (thing->body.vy != 0 && !thing->resting);
    return pose == 0 && moves ? LOOK_MOVING : pose;
}

// A line of links from the top of the thing's slot to the top of the thing.
static void draw_tether(Canvas *canvas, const Thing *thing, Sprite link) {
    const int x = fixed_floor(tile_middle(thing->home_x));
    const int y = thing->home_y * TILE_PX;
    const int dx = fixed_floor(thing->body.x) - x;
    const int dy = fixed_floor(body_box(&thing->body).top) - y;
    const int count = int_max(int_abs(dx), int_abs(dy)) / canvas_entry(canvas, link)->height + 1;
    for (int i = 0; i < count; i++) {
        canvas_centre(canvas, link, 0, x + dx * (2 * i + 1) / (2 * count),
                      y + dy * (2 * i + 1) / (2 * count));
    }
}

// The top of the frame that shows a body whose feet are at `y`.
static int frame_top(Canvas *canvas, const ThingLook *look, int y, int height_px) {
    return y - (look->hangs ? height_px : canvas_entry(canvas, look->sprite)->height);
}

static void draw_thing(Canvas *canvas, const Scene *scene, const ThingLook *look,
                       const Thing *thing, uint32_t tick) {
    const Frame frame = frame_of(canvas, look, pose_of(look, thing), thing->stun_ticks ? 0 : tick);
    const bool mirrored = thing->facing < 0;
    if (look->tether != NO_SPRITE && thing->home_x != 0 && !thing->stun_ticks) {
        canvas->tint = TINT_WHITE;
        draw_tether(canvas, thing, look->tether);
    }
    const Burst *pause = thing->flash_ticks
                             ? fx_hit_pause(scene->fx, BURST_STRUCK, thing->kind, &thing->body)
                             : NULL;
    const int height = thing->body.height_px;
    const bool teeters = thing->timer > 0 && thing->body.vy == 0 && thing_has(thing, TRAIT_SOLID);
    const int x = (pause ? pause->x_px : fixed_floor(thing->body.x)) -
                  canvas_entry(canvas, look->sprite)->width / 2 +
                  (teeters ? (int)(tick & 2) - 1 : 0);
    const int y = frame_top(canvas, look,
                            pause ? pause->y_px + height / 2 : fixed_floor(thing->body.y), height);
    const bool hurting = thing->flash_ticks && !thing_has(thing, TRAIT_COLLECTED) &&
                         scene_blinks(scene, thing->flash_ticks);
    canvas->tint = hurting ? TINT_DANGER : thing->burn_ticks ? TINT_SCORCHED : TINT_WHITE;
    canvas_sprite(canvas, frame.sprite, frame.number, x, y, mirrored);
    if (pause && scene_allows(scene, OPTION_FLASHES)) {
        canvas->tint = TINT_WHITE;
        canvas_silhouette(canvas, frame.sprite, frame.number, x, y, mirrored);
    }
}

// False of most things, so it is asked before any work is done on one.
static bool may_show(Canvas *canvas, const ThingLook *look, const Thing *thing) {
    if (look->sprite == NO_SPRITE) {
        return false;
    }
    const AtlasEntry *entry = canvas_entry(canvas, look->sprite);
    const int slack = HIT_PAUSE_REACH_PX + thing->body.height_px;
    const Box near = box_grown(canvas->window.box, entry->width + slack, entry->height + slack);
    return look->tether != NO_SPRITE ||
           box_contains(near, fixed_floor(thing->body.x), fixed_floor(thing->body.y));
}

static void draw_remains(Canvas *canvas, const Scene *scene, const Thing *thing) {
    const ThingLook *look = scene_look(scene, remains_of(thing)->of);
    if (may_show(canvas, look, thing)) {
        const Frame frame = frame_of(canvas, look, LOOK_DEAD, 0);
        canvas->tint = thing->burn_ticks ? TINT_SCORCHED : TINT_WHITE;
        canvas_stand(canvas, frame.sprite, frame.number, fixed_floor(thing->body.x),
                     fixed_floor(thing->body.y), thing->facing < 0);
    }
}

static void draw_contents(Canvas *canvas, const Scene *scene, const Thing *thing, uint32_t tick) {
    const ThingLook *look = scene_look(scene, container_of(thing)->contents);
    const int bob = int_abs((int)(tick / 10 % 6) - 3);
    if (look->sprite != NO_SPRITE) {
        canvas->tint = TINT_WHITE;
        canvas_stand(canvas, look->sprite, look->frame, fixed_floor(thing->body.x),
                     fixed_floor(body_box(&thing->body).top) + CONTENTS_SINK_PX - bob, false);
    }
}

static void draw_things(Canvas *canvas, const Scene *scene, bool held) {
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        const Thing *thing = &things->list[i];
        if ((thing->holder != 0) != held || thing->pose == POSE_HIDDEN) {
            continue;
        }
        const ThingLook *look = scene_look(scene, thing->kind);
        if (look->is_remains) {
            draw_remains(canvas, scene, thing);
        } else if (may_show(canvas, look, thing)) {
            // Each animation is offset, so that a pile of treasure does not glint in step.
            const uint32_t tick = scene->fx->tick + (uint32_t)i * 37;
            draw_thing(canvas, scene, look, thing, tick);
            if (look->holds_up) {
                draw_contents(canvas, scene, thing, tick);
            }
        }
    }
}

void things_draw_loose(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    draw_things(canvas, scene, false);
}

void things_draw_held(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    draw_things(canvas, scene, true);
}

void things_draw_slain(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    canvas->tint = scene_allows(scene, OPTION_FLASHES) ? TINT_WHITE : TINT_MUTED;
    for (int i = 0; i < MAX_BURSTS; i++) {
        const Burst *burst = &scene->fx->bursts.list[i];
        if (burst->kind == BURST_SLAIN && burst_particle_count(burst, scene->fx->tick)) {
            const ThingLook *look = scene_look(scene, burst->amount);
            const int height = kind_rules(burst->amount).size_px.height;
            const Frame frame = frame_of(canvas, look, is_creature(look) ? LOOK_HURT : 0, 0);
            canvas_silhouette(canvas, frame.sprite, frame.number,
                              burst->x_px - canvas_entry(canvas, look->sprite)->width / 2,
                              frame_top(canvas, look, burst->y_px + height / 2, height), false);
        }
    }
}

static void draw_rope(Canvas *canvas, const Thing *rope) {
    const int x = fixed_floor(rope->body.x) - TILE_PX / 2;
    const int top = fixed_floor(body_box(&rope->body).top);
    canvas_sprite(canvas, SPRITE_ROPE, ROPE_FRAME_HOOK, x, top, false);
    for (int i = 1; i < rope->phase; i++) {
        canvas_sprite(canvas, SPRITE_ROPE, i + 1 < rope->phase ? ROPE_FRAME_MIDDLE : ROPE_FRAME_END,
                      x, top + i * TILE_PX, false);
    }
}

void things_draw_ropes(Canvas *canvas, const Scene *scene, const Pane *pane) {
    (void)pane;
    const Things *things = &scene->game->things;
    for (int i = 0; i < things->end; i++) {
        if (thing_has(&things->list[i], TRAIT_CLIMBABLE)) {
            draw_rope(canvas, &things->list[i]);
        }
    }
}
