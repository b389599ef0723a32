#include "tools/text/lines.h"

#include <errno.h>
#include <stdio.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

GStrv lines_split(const char *path, const char *bytes, size_t size, GError **error) {
    if (memchr(bytes, '\0', size)) {
        problem(error, path, 0, 0, "not UTF-8 text; save it as UTF-8");
        return NULL;
    }
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)size);
    const size_t skipped = g_str_has_prefix(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return g_regex_split_simple("\r\n|\r|\n", text + skipped, 0, 0);
}

GStrv lines_read(const char *path, size_t max_bytes, GError **error) {
    g_autofree char *bytes = g_malloc(max_bytes + 1);
    FILE *file = fopen(path, "rb");
    const size_t size = file ? fread(bytes, 1, max_bytes + 1, file) : 0;
    const int failure = !file || ferror(file) ? errno : 0;
    if (file) {
        fclose(file);
    }
    if (failure) {
        problem(error, path, 0, 0, "%s", g_strerror(failure));
        return NULL;
    }
    if (size > max_bytes) {
        problem(error, path, 0, 0, "larger than %zu bytes", max_bytes);
        return NULL;
    }
    return lines_split(path, bytes, size, error);
}
