// Reads the text files that assets are made from, however an editor saved them. A byte-order mark
// and the kind of line end make no difference. A byte that is not UTF-8 becomes U+FFFD, which is
// harmless in a comment and is refused, with its line, anywhere else.
#pragma once

#include "tools/text/problem.h"

// Gives the lines without their ends, or NULL if the file is unreadable, too large or not text.
GStrv lines_read(const char *path, size_t max_bytes, GError **error);

// The same for a file's contents. `path` is only for messages.
GStrv lines_split(const char *path, const char *bytes, size_t size, GError **error);
