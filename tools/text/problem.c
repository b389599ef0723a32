#include "tools/text/problem.h"

bool problem(GError **error, const char *path, int line, int column, const char *format, ...) {
    g_autoptr(GString) text = g_string_new(path);
    if (line > 0) {
        g_string_append_printf(text, ":%d", line);
    }
    if (column > 0) {
        g_string_append_printf(text, ":%d", column);
    }
    g_string_append(text, ": ");
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
    g_set_error_literal(error, g_quark_from_static_string("assets"), 0, text->str);
    return false;
}
