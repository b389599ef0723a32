#include "tools/png/png_file.h"

#include "tools/text/output.h"

// libpng's own call for files empties the old one first, and deletes it if anything then fails.
bool png_file_write(const char *path, png_image *image, const void *pixels, GError **error) {
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(*image);
    g_autofree void *bytes = g_malloc(size);
    if (!png_image_write_to_memory(image, bytes, &size, 0, pixels, 0, NULL)) {
        return problem(error, path, 0, 0, "%s", image->message);
    }
    return output_write(path, ".png", bytes, size, error);
}
