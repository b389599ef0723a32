// The sprite packer: turns PNG and XPM sheets into the cart's sprite bank (sprites.bin) and the
// names of its sprites (sprites.h).
#include "tools/sprites/bank.h"
#include "tools/text/cache.h"
#include "tools/text/output.h"

#include <stdlib.h>

#define BANNER OUTPUT_GENERATED "tools/sprites from assets/. Do not edit.\n"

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

static char *header_text(const GArray *pages, const GPtrArray *sheets) {
    GString *text =
        g_string_new(BANNER "#pragma once\n\n#include \"engine/draw/atlas.h\"\n\nenum {\n");
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        if (sheet->first_frame == 0) {
            g_string_append_printf(text, "    SPRITE_%s = %u,\n", sheet->name, i + 1);
        }
    }
    g_string_append_printf(text, "    SPRITES_END = %u\n};\n\n#define TEXTURE_PAGE_COUNT %u\n",
                           sheets->len + 1, pages->len);
    return g_string_free(text, false);
}

// The bank goes last, since make takes it as the sign that both are written.
static bool compile(const char *folder, char **paths, GError **error) {
    g_autoptr(GPtrArray) sheets = read_sheets(paths, error);
    g_autoptr(GArray) pages = sheets ? pages_pack(sheets, error) : NULL;
    if (!pages) {
        return false;
    }
    g_autofree char *header_path = g_build_filename(folder, "sprites.h", NULL);
    g_autofree char *bank_path = g_build_filename(folder, "sprites.bin", NULL);
    g_autofree char *header = header_text(pages, sheets);
    g_autoptr(GBytes) bank = bank_make(pages, sheets);
    return output_write_generated(header_path, header, error) &&
           output_write(bank_path, ".bin", g_bytes_get_data(bank, NULL), g_bytes_get_size(bank),
                        error);
}

int main(int argc, char **argv) {
    const char *program = argv[0];
    g_autofree char *cache = NULL;
    const GOptionEntry options[] = {
        {"cache", 0, 0, G_OPTION_ARG_FILENAME, &cache, "Keep finished work here", "FOLDER"}, {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("OUTPUT_FOLDER SHEET...");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc < 2) {
        g_printerr("usage: sprites [--cache FOLDER] OUTPUT_FOLDER SHEET...\n");
        return 2;
    }
    if (cache) {
        cache_open(cache, program);
    }
    g_autoptr(GError) error = NULL;
    if (!compile(argv[1], &argv[2], &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    cache_close();
    return EXIT_SUCCESS;
}
