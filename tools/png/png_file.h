// Writes the tools' pictures.
#pragma once

#include <glib.h>
#include <png.h>
#include <stdbool.h>

// As `output_write` does: the name must end in .png, and a failure leaves any old file as it was.
bool png_file_write(const char *path, png_image *image, const void *pixels, GError **error);
