#include "tools/sprites/sheet.h"

#include <X11/xpm.h>
#include <glib/gstdio.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_FILE_BYTES (1 << 20)
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(XpmImage, XpmFreeXpmImage)

#define REFUSE(error, ...) (g_set_error(error, SPRITES_ERROR, 0, __VA_ARGS__), false)

static bool parse_file_name(Sheet *sheet, GError **error) {
    g_autofree char *base = g_path_get_basename(sheet->path);
    if (!g_regex_match_simple("^[a-z][a-z0-9_]*\\.[1-9][0-9]{0,3}\\.xpm\\z", base, 0, 0)) {
        return REFUSE(error, "%s: name it NAME.WIDTH.xpm in lower case, such as bomb.16.xpm",
                      sheet->path);
    }
    g_auto(GStrv) parts = g_strsplit(base, ".", -1);
    sheet->name = g_ascii_strup(parts[0], -1);
    sheet->width = (int)g_ascii_strtoll(parts[1], NULL, 10);
    sheet->layer = g_path_get_dirname(sheet->path);
    return true;
}

// libXpm drops the end of a long row in silence and names no line for a short
// one. Both are easy slips in a text editor, so they are looked for first.
static bool check_row_lengths(const char *path, const char *text, GError **error) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    long header[4] = {0}; // width, height, colours, characters a pixel
    long strings = 0;
    for (int i = 0; lines[i]; i++) {
        char *line = g_strchug(lines[i]);
        if (*line++ != '"') {
            continue;
        }
        const long length = (long)strcspn(line, "\"");
        if (strings == 0) {
            for (int field = 0; field < 4; field++) {
                header[field] = (int16_t)strtol(line, &line, 10);
            }
        } else if (strings > header[2] + header[1]) {
            return REFUSE(error, "%s:%d: more rows than the %ld declared", path, i + 1, header[1]);
        } else if (strings > header[2] && length != header[0] * header[3]) {
            return REFUSE(error, "%s:%d: the row has %ld characters, not %ld", path, i + 1, length,
                          header[0] * header[3]);
        }
        strings++;
    }
    return true;
}

static bool read_image(const char *path, XpmImage *image, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) == 0 && status.st_size > MAX_FILE_BYTES) {
        return REFUSE(error, "%s: larger than 1 MiB", path);
    }
    g_autofree char *contents = NULL;
    if (!g_file_get_contents(path, &contents, NULL, error)) {
        return false;
    }
    char *text = contents + (g_str_has_prefix(contents, BYTE_ORDER_MARK) ? 3 : 0);
    if (!check_row_lengths(path, text, error)) {
        return false;
    }
    if (XpmCreateXpmImageFromBuffer(g_strchug(text), image, NULL) != XpmSuccess) {
        return REFUSE(error, "%s: not XPM, or a row is missing, or a pixel has no colour", path);
    }
    return true;
}

static uint8_t linear_from_srgb(const char *hex) {
    const double value = (g_ascii_xdigit_value(hex[0]) * 16 + g_ascii_xdigit_value(hex[1])) / 255.0;
    const double linear = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    return (uint8_t)lround(linear * 255);
}

static bool parse_color(const char *path, const XpmColor *color, Texel *texel, GError **error) {
    const char *text = color->c_color ? color->c_color : "";
    if (g_ascii_strcasecmp(text, "None") == 0) {
        *texel = (Texel){0};
        return true;
    }
    // Some editors write 16 bits a channel; the high byte is all that we keep.
    if (!g_regex_match_simple("^#([[:xdigit:]]{6}){1,2}\\z", text, 0, 0)) {
        return REFUSE(error, "%s: colour '%s' is \"%s\"; write it as #RRGGBB or None", path,
                      color->string, text);
    }
    const size_t digits = strlen(text) / 3;
    *texel = (Texel){
        .red = linear_from_srgb(text + 1),
        .green = linear_from_srgb(text + 1 + digits),
        .blue = linear_from_srgb(text + 1 + 2 * digits),
        .alpha = 255,
    };
    return true;
}

static bool measure_frames(Sheet *sheet, const XpmImage *image, GError **error) {
    const int width = (int)image->width;
    sheet->height = (int)image->height;
    sheet->frames = width / sheet->width;
    if (width == 0 || sheet->height == 0 || width % sheet->width != 0) {
        return REFUSE(error, "%s: %dx%d pixels is not a whole number of frames %d wide",
                      sheet->path, width, sheet->height, sheet->width);
    }
    if (MAX(sheet->width, sheet->height) > SHEET_MAX_FRAME_PX || sheet->frames > SHEET_MAX_FRAMES) {
        return REFUSE(error, "%s: the limits are %d frames and %d pixels a side", sheet->path,
                      SHEET_MAX_FRAMES, SHEET_MAX_FRAME_PX);
    }
    return true;
}

static bool convert_pixels(Sheet *sheet, const XpmImage *image, GError **error) {
    g_autofree Texel *palette = g_new(Texel, image->ncolors);
    for (unsigned i = 0; i < image->ncolors; i++) {
        if (!parse_color(sheet->path, &image->colorTable[i], &palette[i], error)) {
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
