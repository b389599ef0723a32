// The true ending: the mother owl comes home to her nest, and flies the party up into the night.
#include "engine/hash.h"
#include "present/menus/endings/picture.h"

#define MIDDLE (PICTURE_WIDTH / 2)
#define NEST_Y 98
#define ARRIVAL_TICKS ENDING_BEAT_TICKS
#define TAKE_OFF_TICKS (ENDING_BEAT_TICKS * 3)
#define SKY_TICKS (ENDING_BEAT_TICKS * 4)
#define STARS 70
#define TWIGS 150
#define OWL_FRAMES 2

// They stream past as `scroll` grows, the nearer ones faster.
static void draw_stars(Canvas *canvas, int time, int scroll, int streak) {
    for (uint32_t i = 0; i < STARS; i++) {
        const uint32_t hash = hash_mix(3, i);
        const int depth = 1 + (int)(i * 3 / STARS);
        const int x = (int)(hash % PICTURE_WIDTH);
        const int y = ((int)(hash >> 16) + scroll * depth / 3) % (PICTURE_HEIGHT + 20) - 20;
        const int twinkle = (time / 20 + (int)i) % 9 == 0;
        canvas->tint = tint_between(TINT(0x484888), TINT(0xF0F0FF), depth * depth, 9);
        canvas_fill(canvas, (Box){x, y, x + 1, y + 1 + twinkle + streak * depth / 3});
    }
}

static void draw_sky(Canvas *canvas, Tint top, Tint bottom) {
    const int bands = 12;
    for (int i = 0; i < bands; i++) {
        canvas->tint = tint_between(top, bottom, i * i, bands * bands);
        canvas_fill(canvas, (Box){0, i * 9, PICTURE_WIDTH, PICTURE_HEIGHT});
    }
}

// A bowl of twigs, whose rim is at `y`.
static void draw_nest(Canvas *canvas, int y) {
    for (uint32_t i = 0; i < TWIGS; i++) {
        const uint32_t hash = hash_mix(4, i);
        const int down = (int)(TWIGS - 1 - i) * 18 / TWIGS;
        const int reach = 72 - down * down / 8;
        const int x = MIDDLE - reach + (int)(hash % (uint32_t)(2 * reach));
        const int half = 6 + (int)(hash >> 29);
        canvas->tint = tint_between(TINT(0x382418), TINT(0xB88850),
                                    (int)(i * 3 / TWIGS + (hash >> 27) % 2), 4);
        canvas_fill(canvas, (Box){x - half, y + down, x + half, y + down + 2});
    }
}

// Her sheet has only her left half. `y` is that of her talons.
static void draw_owl(Canvas *canvas, int y, int time) {
    const AtlasEntry half = *canvas_entry(canvas, SPRITE_GREAT_OWL);
    const uint32_t frame = (uint32_t)time / 24 % OWL_FRAMES;
    canvas->tint = TINT_WHITE;
    canvas_sprite(canvas, SPRITE_GREAT_OWL, frame, MIDDLE - half.width, y - half.height, false);
    canvas_sprite(canvas, SPRITE_GREAT_OWL, frame, MIDDLE, y - half.height, true);
}

static void draw_party(Canvas *canvas, const Game *game, Pose pose, int y) {
    const int count = game->run.player_count;
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < count; i++) {
        canvas_stand(canvas, explorer_sprite(game, i), pose, MIDDLE + (2 * i + 1 - count) * 6, y,
                     2 * i >= count);
    }
}

static void draw_return(Canvas *canvas, const Scene *scene, int time) {
    const int flown = int_max(time - TAKE_OFF_TICKS, 0);
    const int scroll = flown * flown / 40;
    draw_sky(canvas, TINT(0x0C0820), TINT(0x302058));
    draw_stars(canvas, time, scroll, flown / 16);

    // The cuckoo tumbles away behind the nest.
    if (time < ARRIVAL_TICKS) {
        const ThingLook look = kind_look(chapter_spawns(scene->game->plan.spec.chapter).boss);
        canvas->tint = TINT_MUTED;
        canvas_stand(canvas, look.sprite, (uint32_t)time / 8, MIDDLE + 50 + time / 3,
                     NEST_Y + 4 + time * (time - 100) / 220, time / 16 % 2);
    }
    const int to_come = int_clamp(2 * ARRIVAL_TICKS - time, 0, ARRIVAL_TICKS);
    const int stoop = int_clamp(time - TAKE_OFF_TICKS + 40, 0, 40) / 4;
    const int bob = flown > 0 ? picture_wave(flown, 48, 2) - int_min(flown, 60) / 5 : 0;
    const int talons_y = NEST_Y - 23 + stoop + bob - to_come * to_come / 600;
    draw_party(canvas, scene->game,
               flown > 0              ? POSE_HANG
               : time > ARRIVAL_TICKS ? POSE_LOOK_UP
                                      : POSE_IDLE,
               NEST_Y + 1 + bob);
    draw_owl(canvas, talons_y, time);
    draw_nest(canvas, NEST_Y + int_min(scroll, PICTURE_HEIGHT));
}

static void draw_night(Canvas *canvas, const Scene *scene, int time) {
    draw_sky(canvas, TINT(0x101038), TINT(0x5860A0));
    draw_stars(canvas, time, 0, 0);
    picture_disc(canvas, MIDDLE, 62, 38, TINT(0x8890C0));
    picture_disc(canvas, MIDDLE, 62, 35, TINT(0xF0F0D8));
    picture_hills(canvas, 96, 150, 6, TINT(0x283058));
    canvas->tint = TINT(0x182038);
    canvas_fill(canvas, (Box){0, PICTURE_GROUND_Y, PICTURE_WIDTH, PICTURE_HEIGHT});
    const int to_come = int_max(SKY_TICKS + 120 - time, 0);
    const int y = 80 + picture_wave(time, 48, 2) + to_come * to_come / 160;
    draw_party(canvas, scene->game, POSE_HANG, y + 14);
    draw_owl(canvas, y, time);
}

void homecoming_draw(Canvas *canvas, const Scene *scene, int time) {
    if (time < SKY_TICKS) {
        draw_return(canvas, scene, time);
    } else {
        draw_night(canvas, scene, time);
    }
    picture_fade(canvas, time, SKY_TICKS);
}
