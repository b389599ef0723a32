// The level compiler of a new cart: Tiled's maps in, and out come the bank that
// src/engine/world/level.h reads (levels.bin) and the levels' names (levels.h).
#include "tools/levels/tmx.h"
#include "tools/text/name.h"
#include "tools/text/output.h"

#include <stdlib.h>

static bool add_name(GString *header, const char *path, GError **error) {
    g_autofree char *name = name_from_path(path);
    if (!name) {
        return problem(error, path, 0, 0, NAME_RULE);
    }
    g_autofree char *line = g_strdup_printf("    LEVEL_%s,\n", name);
    if (strstr(header->str, line) || g_str_equal(name, "EMPTY")) {
        return problem(error, path, 0, 0, "the name LEVEL_%s is taken", name);
    }
    g_string_append(header, line);
    return true;
}

static bool compile(const char *folder, char **paths, GError **error) {
    g_autoptr(GString) header =
        g_string_new(OUTPUT_GENERATED "tools/levels from assets/.\n#pragma once\n\nenum {\n");
    g_autoptr(GByteArray) bank = g_byte_array_new();
    g_byte_array_set_size(bank, g_strv_length(paths) * sizeof(Level));
    for (size_t i = 0; paths[i]; i++) {
        Level level = {.tiles_at = bank->len};
        if (!add_name(header, paths[i], error) || !tmx_read(paths[i], &level, bank, error)) {
            return false;
        }
        memcpy(&bank->data[i * sizeof level], &level, sizeof level);
    }
    g_string_append(header, "    LEVELS_END\n};\n");
    g_autofree char *header_path = g_build_filename(folder, "levels.h", NULL);
    g_autofree char *bank_path = g_build_filename(folder, "levels.bin", NULL);
    return output_write_generated(header_path, header->str, error) &&
           output_write(bank_path, ".bin", bank->data, bank->len, error);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        g_printerr("usage: levels OUTPUT_FOLDER MAP.tmx...\n");
        return 2;
    }
    g_autoptr(GError) error = NULL;
    if (!compile(argv[1], &argv[2], &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
