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
            const MarkClass class = legend_mark(block->marks[y][x]).class;
            if (class != MARK_TILE && class != MARK_BLOCK_ONLY) {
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

static GPtrArray *list_family(const char *folder, GError **error) {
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
    return g_steal_pointer(&paths);
}

static bool add_block(GPtrArray *blocks, const char *path, GError **error) {
    Sheet *block = sheet_read(path, error);
    if (!block) {
        return false;
    }
    g_ptr_array_add(blocks, block);
    g_autoptr(Sheet) mirror = sheet_mirrored(block);
    if (!sheet_same_marks(block, mirror)) {
        g_ptr_array_add(blocks, g_steal_pointer(&mirror));
    }
    return check_block(block, blocks->pdata[0], error);
}

static GPtrArray *read_family(BlockSource source, const char *family, bool *is_large,
                              GError **error) {
    g_autofree char *folder = g_build_filename(source.folder, family, NULL);
    g_autoptr(GPtrArray) paths = list_family(folder, error);
    g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func((GDestroyNotify)sheet_free);
    bool fine = paths != NULL;
    for (guint i = 0; fine && i < paths->len; i++) {
        fine = add_block(blocks, paths->pdata[i], error);
    }
    *is_large = fine && paths->len >= BLOCKS_IN_A_LARGE_FAMILY;
    g_autofree char *replaced = source.only ? blocks_family_of(source.only) : NULL;
    if (fine && g_strcmp0(replaced, family) == 0) {
        const guint others = blocks->len;
        const guint kept = *is_large ? 1 : 0; // its plain block, which the proof starts from
        fine = add_block(blocks, source.only, error);
        g_ptr_array_remove_range(blocks, kept, others - kept);
    }
    return fine ? g_steal_pointer(&blocks) : NULL;
}

typedef struct {
    GPtrArray *blocks;
    bool is_large;
} Family;

static void free_family(void *family) {
    g_ptr_array_unref(((Family *)family)->blocks);
    g_free(family);
}

GHashTable *blocks_new_memory(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_family);
}

GPtrArray *blocks_read_family(BlockSource source, const char *family, bool *is_large,
                              GError **error) {
    const Family *known = source.memory ? g_hash_table_lookup(source.memory, family) : NULL;
    if (known) {
        *is_large = known->is_large;
        return g_ptr_array_ref(known->blocks);
    }
    GPtrArray *blocks = read_family(source, family, is_large, error);
    if (blocks && source.memory) {
        const Family read = {g_ptr_array_ref(blocks), *is_large};
        g_hash_table_insert(source.memory, g_strdup(family), g_memdup2(&read, sizeof read));
    }
    return blocks;
}

char *blocks_family_of(const char *path) {
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    return g_path_get_basename(folder);
}

GStrv blocks_named_by(const Sheet *room) {
    g_autoptr(GStrvBuilder) families = g_strv_builder_new();
    for (int i = 0; sheet_setting(room, "blocks", i); i++) {
        g_auto(GStrv) words = setting_words(sheet_setting(room, "blocks", i));
        for (char **word = words; *word; word++) {
            g_strv_builder_add(families, *word);
        }
    }
    return g_strv_builder_end(families);
}

bool blocks_check_all_used(const char *folder, GHashTable *used, GError **error) {
    g_autoptr(GDir) directory = g_dir_open(folder, 0, error);
    if (!directory) {
        return false;
    }
    for (const char *name = g_dir_read_name(directory); name; name = g_dir_read_name(directory)) {
        g_autofree char *family = g_build_filename(folder, name, NULL);
        g_autoptr(GPtrArray) paths = list_family(family, NULL);
        if (paths && name[0] != '.' && !g_hash_table_contains(used, name)) {
            return problem(error, paths->pdata[0], 0, 0,
                           "a block's folder is its family, and no room says 'blocks: %s'", name);
        }
    }
    return true;
}
