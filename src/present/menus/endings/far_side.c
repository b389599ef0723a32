// The usual ending: the party falls through the middle of the world, and out of a well on the other
// side.
#include "engine/hash.h"
#include "present/menus/endings/picture.h"

#define WELL_X (PICTURE_WIDTH / 2)

#define TURN_TICKS (ENDING_BEAT_TICKS * 5 / 2) // the middle of the world
#define SURFACE_TICKS (ENDING_BEAT_TICKS * 3)
#define COUGH_TICKS (SURFACE_TICKS + ENDING_BEAT_TICKS / 2)
#define FLIGHT_TICKS 110
#define STREAKS 40
#define COINS 48

static void draw_fall(Canvas *canvas, const Scene *scene, int time) {
    // They slow to a stop at the middle, and gather speed the other way.
    const int since_turn = time - TURN_TICKS;
    const int scroll = since_turn * since_turn / (since_turn < 0 ? 110 : 25);
    const int heat = int_max(0, TURN_TICKS - int_abs(since_turn) * 2);
    canvas->tint = tint_between(TINT_INK, TINT(0x681C18), heat, TURN_TICKS);
    canvas_fill(canvas, canvas->window.box);
    for (int ring = 0; ring < 3; ring++) {
        picture_disc(canvas, PICTURE_WIDTH / 2, 52 + scroll / 3, 46 - ring * 10,
                     tint_between(TINT(0xA83018), TINT(0xFFD060), ring * ring, 4));
    }
    for (uint32_t i = 0; i < STREAKS; i++) {
        const uint32_t hash = hash_mix(1, i);
        const int depth = 1 + (int)(i * 3 / STREAKS);
        const int x = (int)(hash % PICTURE_WIDTH);
        const int y = ((int)(hash >> 16) + scroll * depth / 2) % (PICTURE_HEIGHT + 40) - 40;
        const int length = 1 + int_min(int_abs(since_turn), 240) * depth / 20;
        canvas->tint = tint_between(TINT(0x38202C), TINT(0xB86838), depth * depth, 9);
        canvas_fill(canvas, (Box){x, y, x + 1, y + length});
    }
    const int count = scene->game->run.player_count;
    const Pose pose = since_turn < -50 ? POSE_FALL : since_turn < 50 ? POSE_APEX : POSE_RISE;
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < count; i++) {
        canvas_stand(canvas, explorer_sprite(scene->game, i), pose,
                     PICTURE_WIDTH / 2 + (2 * i + 1 - count) * 9,
                     int_min(time, 60) + picture_wave(time + i * 37, 120, 3), i % 2);
    }
}

static void draw_morning(Canvas *canvas, int time) {
    const int bands = 12;
    const int dawn = int_min(time - SURFACE_TICKS, 400);
    const Tint zenith = tint_between(TINT(0x283070), TINT(0x4890E0), dawn, 400);
    const Tint horizon = tint_between(TINT(0xF07858), TINT(0xFFE0A8), dawn, 400);
    for (int i = 0; i < bands; i++) {
        canvas->tint = tint_between(zenith, horizon, i * i, bands * bands);
        canvas_fill(canvas, (Box){0, i * 7, PICTURE_WIDTH, PICTURE_GROUND_Y});
    }
    picture_disc(canvas, 186, 84 - dawn / 12, 13, TINT(0xFFF8D0));
    picture_hills(canvas, 76, 180, 9, TINT(0x7880B0));
    picture_hills(canvas, 92, 132, 5, TINT(0x407868));
    canvas->tint = TINT(0x78C050);
    canvas_fill(canvas, (Box){0, PICTURE_GROUND_Y - 2, PICTURE_WIDTH, PICTURE_HEIGHT});
    canvas->tint = TINT(0x489040);
    canvas_fill(canvas, (Box){0, PICTURE_GROUND_Y + 3, PICTURE_WIDTH, PICTURE_HEIGHT});
}

// Each is thrown from the well, and lands beside it.
static void draw_landing(Canvas *canvas, const Scene *scene, int time) {
    for (int i = 0; i < scene->game->run.player_count; i++) {
        const int flown = int_min(time - COUGH_TICKS - i * 14, FLIGHT_TICKS);
        const int x = WELL_X + (i % 2 ? 1 : -1) * (32 + i / 2 * 20) * flown / FLIGHT_TICKS;
        const int hop = int_max(0, picture_wave(time + i * 17, 64, 9));
        const bool landed = flown == FLIGHT_TICKS;
        const int height = landed ? hop : picture_wave(int_max(flown, 0), 2 * FLIGHT_TICKS, 84);
        const Pose pose = landed ? (hop ? POSE_RISE : POSE_LOOK_UP)
                                 : (flown < FLIGHT_TICKS / 2 ? POSE_RISE : POSE_FALL);
        if (flown > 0) {
            canvas_stand(canvas, explorer_sprite(scene->game, i), pose, x,
                         PICTURE_GROUND_Y - height, i % 2);
        }
    }
}

static void draw_gold(Canvas *canvas, int time) {
    const int period = 150;
    for (uint32_t i = 0; i < COINS; i++) {
        const int age = time - COUGH_TICKS - (int)i * period / COINS;
        const uint32_t hash = hash_place(2, (int)i, int_max(age, 0) / period);
        const int x = WELL_X + ((int)(hash % PICTURE_WIDTH) - WELL_X) * (age % period) / period;
        if (age > 0) {
            const int height = picture_wave(age % period, 2 * period, 50 + (int)(hash >> 26));
            canvas_stand(canvas, i % 4 ? SPRITE_NUGGET : SPRITE_GEM, i / 4, x,
                         PICTURE_GROUND_Y - height, false);
        }
    }
}

void far_side_draw(Canvas *canvas, const Scene *scene, int time) {
    if (time < SURFACE_TICKS) {
        draw_fall(canvas, scene, time);
    } else {
        draw_morning(canvas, time);
        canvas->tint = TINT_WHITE;
        draw_landing(canvas, scene, time);
        draw_gold(canvas, time);
        canvas_stand(canvas, SPRITE_WELL, 0, WELL_X, PICTURE_GROUND_Y + 1, false);
    }
    picture_fade(canvas, time, SURFACE_TICKS);
}
