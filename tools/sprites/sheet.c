#include "tools/sprites/sheet.h"

#include "tools/sprites/image.h"
#include "tools/text/name.h"
#include "tools/text/problem.h"

#include <math.h>

// A size that the name leaves out stays 0.
static bool parse_file_name(Sheet *sheet, bool is_png, GError **error) {
    g_autofree char *base = g_path_get_basename(sheet->path);
    if (!is_png &&
        !g_regex_match_simple("^[a-z][a-z0-9_]*\\.[1-9][0-9]{0,3}\\.xpm\\z", base, 0, 0)) {
        return problem(error, sheet->path, 0, 0,
                       "name it NAME.WIDTH.xpm in lower case, such as bomb.16.xpm");
    }
    if (!g_regex_match_simple("^[^.]*(\\.[1-9][0-9]{0,3}(x[1-9][0-9]{0,3})?)?\\.[a-z]+\\z", base,
                              G_REGEX_CASELESS | G_REGEX_RAW, 0)) {
        return problem(error, sheet->path, 0, 0,
                       "name it NAME.png, or with the size of a frame, such as hero.16x24.png");
    }
    sheet->name = name_from_path(sheet->path);
    sheet->layer = g_path_get_dirname(sheet->path);
    char *rest = NULL;
    sheet->width = (int)g_ascii_strtoll(strchr(base, '.') + 1, &rest, 10);
    sheet->height = g_ascii_tolower(*rest) == 'x' ? (int)g_ascii_strtoll(rest + 1, NULL, 10) : 0;
    return sheet->name || problem(error, sheet->path, 0, 0, NAME_RULE);
}

static bool measure_frames(Sheet *sheet, const Image *image, GError **error) {
    sheet->width = sheet->width ? sheet->width : image->width;
    sheet->height = sheet->height ? sheet->height : image->height;
    if (image->width == 0 || image->height == 0 || image->width % sheet->width != 0 ||
        image->height % sheet->height != 0) {
        return problem(error, sheet->path, 0, 0,
                       "%dx%d pixels is not a whole number of frames %d wide and %d tall",
                       image->width, image->height, sheet->width, sheet->height);
    }
    sheet->frames = image->width / sheet->width * (image->height / sheet->height);
    if (MAX(sheet->width, sheet->height) > SHEET_MAX_FRAME_PX || sheet->frames > SHEET_MAX_FRAMES) {
        return problem(error, sheet->path, 0, 0,
                       "the limits are %d frames and %d pixels a side, and it has %d of %dx%d; a "
                       "name such as hero.16x24.png gives the size of a frame",
                       SHEET_MAX_FRAMES, SHEET_MAX_FRAME_PX, sheet->frames, sheet->width,
                       sheet->height);
    }
    return true;
}

static uint8_t linear_from_srgb(uint8_t byte) {
    static uint8_t known[256];
    if (!known[byte]) {
        const double value = byte / 255.0;
        const double linear = value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
        known[byte] = (uint8_t)lround(linear * 255);
    }
    return known[byte];
}

// Editors leave any colour under a clear pixel, so that is dropped.
static Texel texel_of(Texel pixel) {
    return pixel.alpha == 0 ? (Texel){0}
                            : (Texel){linear_from_srgb(pixel.red), linear_from_srgb(pixel.green),
                                      linear_from_srgb(pixel.blue), pixel.alpha};
}

// The rows of a grid are laid end to end.
static void cut_frames(Sheet *sheet, const Image *image) {
    const int count = image->width * image->height;
    sheet->texels = g_new(Texel, (gsize)count);
    for (int y = 0; y < image->height; y++) {
        const int start =
            y % sheet->height * sheet->frames * sheet->width + y / sheet->height * image->width;
        for (int x = 0; x < image->width; x++) {
            sheet->texels[start + x] = texel_of(image->pixels[y * image->width + x]);
        }
    }
}

Sheet *sheet_read(const char *path, GError **error) {
    g_autoptr(Sheet) sheet = g_new0(Sheet, 1);
    sheet->path = g_strdup(path);
    const bool is_png = name_has_suffix(path, ".png");
    Image image = {0};
    const bool valid = parse_file_name(sheet, is_png, error) &&
                       (is_png ? image_read_png : image_read_xpm)(&image, path, error) &&
                       measure_frames(sheet, &image, error);
    if (valid) {
        cut_frames(sheet, &image);
    }
    g_free(image.pixels);
    return valid ? g_steal_pointer(&sheet) : NULL;
}

Sheet *sheet_piece(const Sheet *whole, int first_frame, int frames) {
    Sheet *piece = g_memdup2(whole, sizeof *whole);
    piece->path = g_strdup(whole->path);
    piece->layer = g_strdup(whole->layer);
    piece->name = g_strdup(whole->name);
    piece->frames = frames;
    piece->first_frame = first_frame;
    piece->later_frames = whole->frames - first_frame - frames;
    const int row = frames * whole->width;
    piece->texels = g_new(Texel, (gsize)(row * whole->height));
    for (int y = 0; y < whole->height; y++) {
        const int from = (y * whole->frames + first_frame) * whole->width;
        const int to = y * row;
        memcpy(&piece->texels[to], &whole->texels[from], (size_t)row * sizeof(Texel));
    }
    return piece;
}

void sheet_free(Sheet *sheet) {
    g_free(sheet->path);
    g_free(sheet->layer);
    g_free(sheet->name);
    g_free(sheet->texels);
    g_free(sheet);
}
