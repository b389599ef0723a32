#include "tools/sprites/color.h"
#include "tools/sprites/image.h"
#include "tools/text/lines.h"

#include <X11/xpm.h>
#include <stdlib.h>
#include <string.h>

#define MAX_FILE_BYTES (1 << 20)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(XpmImage, XpmFreeXpmImage)

// libXpm drops the end of a long row in silence and names no line for a short
// one. Both are easy slips in a text editor, so they are looked for first.
static bool check_row_lengths(const char *path, GStrv lines, GError **error) {
    enum { WIDTH, HEIGHT, COLORS, CHARACTERS_PER_PIXEL, FIELD_COUNT };
    long header[FIELD_COUNT] = {0};
    long strings = 0;
    for (int i = 0; lines[i]; i++) {
        char *line = g_strchug(lines[i]);
        if (*line++ != '"') {
            continue;
        }
        const long length = (long)strcspn(line, "\"");
        const long wanted = header[WIDTH] * header[CHARACTERS_PER_PIXEL];
        if (strings == 0) {
            for (int field = 0; field < FIELD_COUNT; field++) {
                const long value = strtol(line, &line, 10);
                header[field] = CLAMP(value, 0, INT16_MAX);
            }
        } else if (strings > header[COLORS] + header[HEIGHT]) {
            return problem(error, path, i + 1, 0, "more rows than the %ld declared",
                           header[HEIGHT]);
        } else if (strings > header[COLORS] && length != wanted) {
            return problem(error, path, i + 1, 0, "the row has %ld characters, not %ld", length,
                           wanted);
        }
        strings++;
    }
    return true;
}

static bool read_image(const char *path, XpmImage *image, GError **error) {
    g_auto(GStrv) lines = lines_read(path, MAX_FILE_BYTES, error);
    if (!lines || !check_row_lengths(path, lines, error)) {
        return false;
    }
    g_autofree char *text = g_strjoinv("\n", lines);
    return XpmCreateXpmImageFromBuffer(g_strchug(text), image, NULL) == XpmSuccess ||
           problem(error, path, 0, 0, "not XPM, or a row is missing, or a pixel has no colour");
}

static bool read_color(const char *path, const XpmColor *color, Texel *texel, GError **error) {
    const char *text = color->c_color ? color->c_color : "";
    uint32_t rgb = 0;
    if (g_ascii_strcasecmp(text, "None") == 0) {
        *texel = (Texel){0};
        return true;
    }
    if (!color_parse(text, &rgb)) {
        return problem(error, path, 0, 0, "colour '%s' is \"%s\"; write it as #RRGGBB or None",
                       color->string, text);
    }
    *texel = (Texel){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    return true;
}

bool image_read_xpm(Image *image, const char *path, GError **error) {
    g_auto(XpmImage) xpm = {0};
    if (!read_image(path, &xpm, error)) {
        return false;
    }
    g_autofree Texel *palette = g_new(Texel, xpm.ncolors);
    for (unsigned i = 0; i < xpm.ncolors; i++) {
        if (!read_color(path, &xpm.colorTable[i], &palette[i], error)) {
            return false;
        }
    }
    const unsigned count = xpm.width * xpm.height;
    *image = (Image){(int)xpm.width, (int)xpm.height, g_new(Texel, count)};
    for (unsigned i = 0; i < count; i++) {
        image->pixels[i] = palette[xpm.data[i]];
    }
    return true;
}
