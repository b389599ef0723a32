#include "tools/text/cache.h"

#include <glib/gstdio.h>
#include <stdbool.h>

#define SUFFIX ".cached"

static struct {
    char *folder, *program_hash;
    GHashTable *used; // paths
} cache;

void cache_open(const char *folder, const char *program) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    if (g_file_get_contents(program, &bytes, &size, NULL) &&
        g_mkdir_with_parents(folder, 0777) == 0) {
        cache.folder = g_strdup(folder);
        cache.program_hash = g_compute_checksum_for_data(G_CHECKSUM_SHA1, (guchar *)bytes, size);
        cache.used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
}

void cache_close(void) {
    g_autoptr(GDir) folder = cache.folder ? g_dir_open(cache.folder, 0, NULL) : NULL;
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename(cache.folder, name, NULL);
        if (g_str_has_suffix(name, SUFFIX) && !g_hash_table_contains(cache.used, path)) {
            g_remove(path);
        }
    }
}

GChecksum *cache_key_new(void) {
    GChecksum *key = g_checksum_new(G_CHECKSUM_SHA1);
    if (cache.folder) {
        g_checksum_update(key, (const guchar *)cache.program_hash, -1);
    }
    return key;
}

// With its size, so that no two lists of parts run together alike.
void cache_key_add(GChecksum *key, const void *bytes, gsize size) {
    g_checksum_update(key, (const guchar *)&size, sizeof size);
    g_checksum_update(key, bytes, (gssize)size);
}

static const char *use(GChecksum *key) {
    char *path = g_strconcat(cache.folder, "/", g_checksum_get_string(key), SUFFIX, NULL);
    g_hash_table_add(cache.used, path);
    return path;
}

GBytes *cache_get(GChecksum *key) {
    g_autoptr(GMappedFile) file = cache.folder ? g_mapped_file_new(use(key), false, NULL) : NULL;
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

// If it cannot be written, the work is only done again.
void cache_put(GChecksum *key, const void *bytes, gsize size) {
    if (cache.folder) {
        g_file_set_contents(use(key), bytes, (gssize)size, NULL);
    }
}
