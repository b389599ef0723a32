// Pictures made of the game's art, for tools. The game's own drawing is in src/present.
#pragma once

#include <glib.h>
#include <stdbool.h>

#include "engine/box.h"
#include "sprites.h"
#include "tools/sprites/art.h"

typedef struct {
    int width, height;
    const Art *art;
    Box clip; // nothing is drawn outside it
    uint8_t rgb[];
} Picture;

// Black. Free it with g_free; `art` must outlive it.
Picture *picture_new(int width, int height, const Art *art);

void picture_fill(Picture *picture, Box box, uint32_t rgb);
void picture_sprite(Picture *picture, Sprite sprite, int frame, int x, int y, bool mirrored);

// In the game's font, which has capitals only.
void picture_text(Picture *picture, const char *text, int x, int y);

// Writes a PNG with each pixel `scale` times as wide and tall.
bool picture_write(const Picture *picture, int scale, const char *path, GError **error);
