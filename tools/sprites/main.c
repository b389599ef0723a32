// The sprite packer: turns XPM sheets into the cart's sprite bank (sprites.bin) and the names of
// its sprites (sprites.h).
#include "tools/sprites/bank.h"
#include "tools/text/output.h"

#include <stdlib.h>

#define BANNER OUTPUT_GENERATED "tools/sprites from assets/sprites/. Do not edit.\n"

static GPtrArray *read_sheets(char **paths, GError **error) {
    g_autoptr(GPtrArray) sheets = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_free);
    g_autoptr(GHashTable) path_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (; *paths; paths++) {
        Sheet *sheet = sheet_read(*paths, error);
        if (!sheet) {
            return NULL;
        }
        g_ptr_array_add(sheets, sheet);
        const char *other = g_hash_table_lookup(path_by_name, sheet->name);
        if (other) {
            problem(error, sheet->path, 0, 0, "SPRITE_%s is already made by %s", sheet->name,
                    other);
            return NULL;
        }
        g_hash_table_insert(path_by_name, sheet->name, sheet->path);
    }
    return g_steal_pointer(&sheets);
}

static GBytes *header_text(const GArray *pages, const GPtrArray *sheets) {
    GString *text =
        g_string_new(BANNER "#pragma once\n\n#include \"engine/draw/atlas.h\"\n\nenum {\n");
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        g_string_append_printf(text, "    SPRITE_%s = %u,\n", sheet->name, i + 1);
    }
    g_string_append_printf(text, "};\n\n#define TEXTURE_PAGE_COUNT %u\n", pages->len);
    return g_string_free_to_bytes(text);
}

// Takes ownership of `contents`.
static bool save(const char *folder, const char *name, GBytes *contents, GError **error) {
    g_autoptr(GBytes) bytes = contents;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                               error);
}

static bool may_replace(const char *folder, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return output_check_generated(path, error);
}

static bool compile(const char *folder, char **paths, GError **error) {
    if (!may_replace(folder, "sprites.h", error)) {
        return false;
    }
    g_autoptr(GPtrArray) sheets = read_sheets(paths, error);
    g_autoptr(GArray) pages = sheets ? pages_pack(sheets, error) : NULL;
    return pages && save(folder, "sprites.bin", bank_make(pages, sheets), error) &&
           save(folder, "sprites.h", header_text(pages, sheets), error);
}

int main(int argc, char **argv) {
    if (argc < 3) {
        g_printerr("usage: sprites OUTPUT_FOLDER NAME.WIDTH.xpm...\n");
        return 2;
    }
    g_autoptr(GError) error = NULL;
    if (!compile(argv[1], &argv[2], &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
