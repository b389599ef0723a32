#include "tools/sprites/sheet.h"

#include "tools/sprites/color.h"
#include "tools/text/lines.h"

#include <X11/xpm.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_FILE_BYTES (1 << 20)

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(XpmImage, XpmFreeXpmImage)

static bool parse_file_name(Sheet *sheet, GError **error) {
    g_autofree char *base = g_path_get_basename(sheet->path);
    if (!g_regex_match_simple("^[a-z][a-z0-9_]*\\.[1-9][0-9]{0,3}\\.xpm\\z", base, 0, 0)) {
        return problem(error, sheet->path, 0, 0,
                       "name it NAME.WIDTH.xpm in lower case, such as bomb.16.xpm");
    }
    g_auto(GStrv) parts = g_strsplit(base, ".", -1);
    sheet->name = g_ascii_strup(parts[0], -1);
    sheet->width = (int)g_ascii_strtoll(parts[1], NULL, 10);
    sheet->layer = g_path_get_dirname(sheet->path);
    return true;
}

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

static uint8_t linear_from_srgb(uint8_t byte) {
    const double value = byte / 255.0;
    const double linear = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    return (uint8_t)lround(linear * 255);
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
    *texel = (Texel){
        .red = linear_from_srgb((uint8_t)(rgb >> 16)),
        .green = linear_from_srgb((uint8_t)(rgb >> 8)),
        .blue = linear_from_srgb((uint8_t)rgb),
        .alpha = 255,
    };
    return true;
}

static bool measure_frames(Sheet *sheet, const XpmImage *image, GError **error) {
    const int width = (int)image->width;
    sheet->height = (int)image->height;
    sheet->frames = width / sheet->width;
    if (width == 0 || sheet->height == 0 || width % sheet->width != 0) {
        return problem(error, sheet->path, 0, 0,
                       "%dx%d pixels is not a whole number of frames %d wide", width, sheet->height,
                       sheet->width);
    }
    if (MAX(sheet->width, sheet->height) > SHEET_MAX_FRAME_PX || sheet->frames > SHEET_MAX_FRAMES) {
        return problem(error, sheet->path, 0, 0, "the limits are %d frames and %d pixels a side",
                       SHEET_MAX_FRAMES, SHEET_MAX_FRAME_PX);
    }
    return true;
}

static bool convert_pixels(Sheet *sheet, const XpmImage *image, GError **error) {
    g_autofree Texel *palette = g_new(Texel, image->ncolors);
    for (unsigned i = 0; i < image->ncolors; i++) {
        if (!read_color(sheet->path, &image->colorTable[i], &palette[i], error)) {
            return false;
        }
    }
    const unsigned count = image->width * image->height;
    sheet->texels = g_new(Texel, count);
    for (unsigned i = 0; i < count; i++) {
        sheet->texels[i] = palette[image->data[i]];
    }
    return true;
}

Sheet *sheet_read(const char *path, GError **error) {
    g_autoptr(Sheet) sheet = g_new0(Sheet, 1);
    g_auto(XpmImage) image = {0};
    sheet->path = g_strdup(path);
    const bool valid = parse_file_name(sheet, error) && read_image(path, &image, error) &&
                       measure_frames(sheet, &image, error) && convert_pixels(sheet, &image, error);
    return valid ? g_steal_pointer(&sheet) : NULL;
}

void sheet_free(Sheet *sheet) {
    g_free(sheet->path);
    g_free(sheet->layer);
    g_free(sheet->name);
    g_free(sheet->texels);
    g_free(sheet);
}
