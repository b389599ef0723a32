#include "tools/tiled/picture.h"

#include "engine/draw/text.h"
#include "tools/png/png_file.h"

#include <math.h>

Picture *picture_new(int width, int height, const Art *art) {
    Picture *picture = g_malloc0(sizeof *picture + (size_t)width * (size_t)height * 3);
    *picture = (Picture){width, height, art, {0, 0, width, height}};
    return picture;
}

static void plot(Picture *picture, int x, int y, uint32_t rgb) {
    if (box_contains(picture->clip, x, y)) {
        const uint8_t bytes[] = {(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
        memcpy(&picture->rgb[(size_t)(y * picture->width + x) * 3], bytes, sizeof bytes);
    }
}

void picture_fill(Picture *picture, Box box, uint32_t rgb) {
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            plot(picture, x, y, rgb);
        }
    }
}

static uint32_t srgb_from_linear(uint8_t byte) {
    const double value = byte / 255.0;
    const double shown = value <= 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055;
    return (uint32_t)lround(255 * shown);
}

void picture_sprite(Picture *picture, Sprite sprite, int frame, int x, int y, bool mirrored) {
    const AtlasEntry *entry = &picture->art->entries[sprite];
    for (int row = 0; row < entry->height; row++) {
        for (int column = 0; column < entry->width; column++) {
            const Texel texel = art_texel(picture->art, sprite, frame, column, row);
            const int to_x = x + (mirrored ? entry->width - 1 - column : column);
            if (texel.alpha != 0 && box_contains(picture->clip, to_x, y + row)) {
                plot(picture, to_x, y + row,
                     srgb_from_linear(texel.red) << 16 | srgb_from_linear(texel.green) << 8 |
                         srgb_from_linear(texel.blue));
            }
        }
    }
}

void picture_text(Picture *picture, const char *text, int x, int y) {
    for (; *text; text++, x += GLYPH_ADVANCE_PX) {
        picture_sprite(picture, SPRITE_FONT, g_ascii_toupper(*text) - ' ', x, y, false);
    }
}

bool picture_write(const Picture *picture, int scale, const char *path, GError **error) {
    const int width = picture->width * scale;
    const int height = picture->height * scale;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    g_autofree uint8_t *pixels = g_malloc(PNG_IMAGE_SIZE(image));
    for (int i = 0; i < width * height; i++) {
        const int from = i / width / scale * picture->width + i % width / scale;
        memcpy(&pixels[(size_t)i * 3], &picture->rgb[(size_t)from * 3], 3);
    }
    return png_file_write(path, &image, pixels, error);
}
