#include "tools/text/name.h"

#include <string.h>

char *name_from_path(const char *path) {
    g_autofree char *base = g_path_get_basename(path);
    g_autofree char *name =
        g_strdelimit(g_ascii_strup(base, (gssize)strcspn(base, ".")), "- ", '_');
    const gboolean fit =
        g_ascii_isalpha(name[0]) && !name[strspn(name, G_CSET_A_2_Z G_CSET_DIGITS "_")];
    return fit ? g_steal_pointer(&name) : NULL;
}

gboolean name_has_suffix(const char *path, const char *suffix) {
    g_autofree char *lower = g_ascii_strdown(path, -1);
    return g_str_has_suffix(lower, suffix);
}
