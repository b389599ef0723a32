// A picture as it is read from a file, before it is cut into frames.
#pragma once

#include "engine/draw/atlas.h"

#include <glib.h>

typedef struct {
    int width, height;
    Texel *pixels; // by rows, in sRGB; free them with g_free
} Image;

// Each fails with a message that names the file.
bool image_read_xpm(Image *image, const char *path, GError **error);
bool image_read_png(Image *image, const char *path, GError **error);
