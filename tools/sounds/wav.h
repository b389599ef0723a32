// Reads a recording, however an editor saved it, as the console plays sound: mono, at its rate.
#pragma once

#include <glib.h>

// Gives an array of double, from -1 to 1. If the file cannot be read, or lasts more than
// `most_samples`, the program ends with a message, and `advice` is added to the second sort.
GArray *wav_read(const char *path, int most_samples, const char *advice);
