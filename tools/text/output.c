#include "tools/text/output.h"

#include "tools/text/name.h"

bool output_check_name(const char *path, const char *suffix, GError **error) {
    return name_has_suffix(path, suffix) ||
           problem(error, path, 0, 0, "not written, because its name does not end in %s", suffix);
}

bool output_write(const char *path, const char *suffix, const void *bytes, size_t size,
                  GError **error) {
    if (!output_check_name(path, suffix, error)) {
        return false;
    }
    g_autoptr(GError) failure = NULL;
    return g_file_set_contents(path, bytes, (gssize)size, &failure) ||
           problem(error, path, 0, 0, "%s", failure->message);
}

bool output_check_generated(const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        return true;
    }
    g_autofree char *old = NULL;
    if (!g_file_get_contents(path, &old, NULL, error)) {
        return false;
    }
    return g_str_has_prefix(old, OUTPUT_GENERATED) ||
           problem(error, path, 0, 0, "not replaced, because it is not a generated file");
}

bool output_write_generated(const char *path, const char *text, GError **error) {
    g_autofree char *old = NULL;
    if (g_file_get_contents(path, &old, NULL, NULL) && g_str_equal(old, text)) {
        return true;
    }
    return output_check_generated(path, error) && g_file_set_contents(path, text, -1, error);
}
