#include "tools/sprites/image.h"
#include "tools/text/problem.h"

#include <png.h>

#define MAX_PIXELS (1 << 20) // as many as the console has room for

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(png_image, png_image_free)

bool image_read_png(Image *image, const char *path, GError **error) {
    g_auto(png_image) png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path)) {
        return problem(error, path, 0, 0, "cannot be read as a PNG: %s", png.message);
    }
    if ((guint64)png.width * png.height > MAX_PIXELS) {
        return problem(error, path, 0, 0, "it is %ux%u, but all textures together hold %d pixels",
                       png.width, png.height, MAX_PIXELS);
    }
    png.format = PNG_FORMAT_RGBA;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; // as editors mean it; libpng would assume linear
    *image = (Image){(int)png.width, (int)png.height, g_malloc0(PNG_IMAGE_SIZE(png))};
    return png_image_finish_read(&png, NULL, image->pixels, 0, NULL) ||
           problem(error, path, 0, 0, "cannot be read as a PNG: %s", png.message);
}
