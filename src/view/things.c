#include "view/things.h"

#include "sim/thing_kinds.h"

#define GLINT_PERIOD_TICKS 128
#define GLINT_TICKS 8

typedef struct {
    uint16_t sprite; // NO_SPRITE for what is never seen
    uint8_t frame;
    uint8_t frame_ticks; // if it cycles through its frames
    bool glints;         // it shows its second frame now and then
} ThingLook;

static const ThingLook looks[THING_KIND_COUNT] = {
    [THING_GRUB] = {.sprite = SPRITE_GRUB_WALK, .frame_ticks = 8},
    [THING_MOTH] = {.sprite = SPRITE_MOTH_FLY, .frame_ticks = 4},
    [THING_HOPPER] = {.sprite = SPRITE_HOPPER, .glints = true},
    [THING_ROCK] = {.sprite = SPRITE_ROCK},
    [THING_POT] = {.sprite = SPRITE_POT},
    [THING_CRATE] = {.sprite = SPRITE_CRATE},
    [THING_IDOL] = {.sprite = SPRITE_IDOL, .glints = true},
    [THING_NUGGET] = {.sprite = SPRITE_NUGGET, .glints = true},
    [THING_GOLD] = {.sprite = SPRITE_GOLD, .glints = true},
    [THING_GEM_SMALL] = {.sprite = SPRITE_GEM},
    [THING_GEM_MEDIUM] = {.sprite = SPRITE_GEM, .frame = 1},
    [THING_GEM_LARGE] = {.sprite = SPRITE_GEM, .frame = 2},
    [THING_BOMB_BAG] = {.sprite = SPRITE_BOMB_BAG},
    [THING_ROPE_COIL] = {.sprite = SPRITE_ROPE_COIL},
    [THING_HEART] = {.sprite = SPRITE_HEART},
    [THING_KEY_1] = {.sprite = SPRITE_KEY},
    [THING_KEY_2] = {.sprite = SPRITE_KEY, .frame = 1},
    [THING_SWITCH] = {.sprite = SPRITE_LEVER},
    [THING_BOMB] = {.sprite = SPRITE_BOMB},
    [THING_DART] = {.sprite = SPRITE_DART},
    [THING_BOULDER] = {.sprite = SPRITE_BOULDER},
};

enum { HOPPER_FRAME_CROUCH = 2, HOPPER_FRAME_LEAP, HOPPER_FRAME_FALL };
enum { ROPE_FRAME_HOOK, ROPE_FRAME_MIDDLE, ROPE_FRAME_END };

// Adjusts the look of a kind that shows what it is doing.
static ThingLook look_now(const Thing *thing) {
    ThingLook look = looks[thing->kind];
    if (thing->kind == THING_MOTH && thing->phase != MOTH_FLYING) {
        look.sprite = SPRITE_MOTH_REST;
        look.frame_ticks = thing->phase == MOTH_WAKING ? 3 : 48;
    } else if (thing->kind == THING_HOPPER && thing->phase != HOPPER_SITTING) {
        const int airborne = thing->body.vy < 0 ? HOPPER_FRAME_LEAP : HOPPER_FRAME_FALL;
        look.frame = (uint8_t)(thing->phase == HOPPER_CROUCHING ? HOPPER_FRAME_CROUCH : airborne);
        look.glints = false;
    } else if (thing->kind == THING_BOMB) {
        look.frame = thing_fuse_flashing(thing);
    } else if (thing->kind == THING_SWITCH) {
        look.frame = thing->phase;
    } else if (thing->kind == THING_BOULDER) {
        look.sprite = thing->timer > 0 ? NO_SPRITE : look.sprite;
        look.frame = (uint8_t)(fixed_floor(thing->body.x) / 8 * thing->facing);
    }
    return look;
}

static void paint_thing(Canvas *canvas, const Thing *thing, uint32_t tick) {
    const ThingLook look = look_now(thing);
    const uint32_t frame = look.frame + (look.frame_ticks ? tick / look.frame_ticks : 0) +
                           (look.glints && tick % GLINT_PERIOD_TICKS < GLINT_TICKS);
    const int x = fixed_floor(thing->body.x);
    const bool mirrored = thing->facing < 0;
    canvas->tint = thing->flash_ticks & 2 ? TINT_DANGER : TINT_WHITE;
    if (look.sprite == SPRITE_MOTH_REST) { // it hangs from the roof
        canvas_sprite(canvas, look.sprite, frame, x - atlas_entries[look.sprite].width / 2,
                      fixed_floor(body_box(&thing->body).top), mirrored);
    } else {
        canvas_stand(canvas, look.sprite, frame, x, fixed_floor(thing->body.y), mirrored);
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
