// How a dropped-in file's name becomes part of a name in C.
#pragma once

#include <glib.h>

// The file's name up to its first dot, in capitals and with _ for each - or space. NULL unless that
// is a letter and then letters, digits and _.
char *name_from_path(const char *path);

#define NAME_RULE "its name must start with a letter, and have only letters, digits, - and _"

// Whether a path ends in `suffix`, such as ".png", in either case.
gboolean name_has_suffix(const char *path, const char *suffix);
