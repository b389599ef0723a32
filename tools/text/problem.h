// How the asset compilers say what is wrong: "FILE:LINE:COLUMN: cause", which editors can jump to.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Sets the error and returns false. A line or column of 0 is left out.
bool problem(GError **error, const char *path, int line, int column, const char *format, ...)
    G_GNUC_PRINTF(5, 6);
