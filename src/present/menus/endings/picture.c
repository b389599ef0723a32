#include "present/menus/endings/picture.h"

#define FADE_TICKS 32

int picture_wave(int time, int period, int height) {
    const int along = time % period;
    const int half = period / 2;
    const int arch = 4 * height * (along % half) * (half - along % half) / (half * half);
    return along < half ? arch : -arch;
}

void picture_disc(Canvas *canvas, int x, int y, int radius, Tint tint) {
    canvas->tint = tint;
    for (int dy = 0, dx = radius; dy < radius; dy++) {
        // By the middles of pixels, or the widest row would stick out.
        while ((2 * dx - 1) * (2 * dx - 1) + (2 * dy + 1) * (2 * dy + 1) > 4 * radius * radius) {
            dx--;
        }
        canvas_fill(canvas, (Box){x - dx, y - dy - 1, x + dx, y - dy});
        canvas_fill(canvas, (Box){x - dx, y + dy, x + dx, y + dy + 1});
    }
}

void picture_hills(Canvas *canvas, int base_y, int period, int height, Tint tint) {
    canvas->tint = tint;
    for (int x = 0; x < PICTURE_WIDTH; x += 2) {
        const int y =
            base_y + picture_wave(x + period / 3, period, height) + picture_wave(x, period / 3, 2);
        canvas_fill(canvas, (Box){x, y, x + 2, PICTURE_GROUND_Y});
    }
}

void picture_fade(Canvas *canvas, int time, int cut) {
    canvas->window = canvas_screen(UI_SCALE);
    widget_shade(canvas, (FADE_TICKS - int_abs(time - cut)) * DITHER_FULL / FADE_TICKS);
}
