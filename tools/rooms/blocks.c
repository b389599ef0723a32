#include "tools/rooms/blocks.h"

#include "tools/rooms/legend.h"

static bool check_block(const Sheet *block, const Sheet *first, GError **error) {
    if (block->setting_count > 0) {
        return problem(error, block->path, block->settings[0].line, 0, "a block has no settings");
    }
    if (block->width != first->width || block->height != first->height) {
        return problem(error, block->path, block->lines[0], 0, "it is %dx%d, but %s is %dx%d",
                       block->width, block->height, first->path, first->width, first->height);
    }
    for (int y = 0; y < block->height; y++) {
        for (int x = 0; x < block->width; x++) {
            if (legend_mark(block->marks[y][x]).class != MARK_TILE) {
                return sheet_problem(error, block, x, y, "'%c' cannot be used in a block",
                                     block->marks[y][x]);
            }
        }
    }
    return true;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *blocks_read_family(const char *folder, GError **error) {
    g_autoptr(GDir) directory = g_dir_open(folder, 0, error);
    if (!directory) {
        return NULL;
    }
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = g_dir_read_name(directory); name; name = g_dir_read_name(directory)) {
        if (g_str_has_suffix(name, ".block") && name[0] != '.') {
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
        }
    }
    g_ptr_array_sort(paths, compare_names);
    if (paths->len == 0) {
        problem(error, folder, 0, 0, "there are no .block files");
        return NULL;
    }

    g_autoptr(GPtrArray) family = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_free);
    for (guint i = 0; i < paths->len; i++) {
        Sheet *block = sheet_read(paths->pdata[i], error);
        if (!block) {
            return NULL;
        }
        g_ptr_array_add(family, block);
        if (!check_block(block, family->pdata[0], error)) {
            return NULL;
        }
        g_autoptr(Sheet) mirror = sheet_mirrored(block);
        if (!sheet_same_marks(block, mirror)) {
            g_ptr_array_add(family, g_steal_pointer(&mirror));
        }
    }
    return g_steal_pointer(&family);
}
