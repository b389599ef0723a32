// The arena compiler: reads Versus's arena files, and prints the arenas as C.
#include "engine/hash.h"
#include "tools/arenas/finish.h"
#include "tools/arenas/generate.h"
#include "tools/text/lines.h"
#include "tools/text/output.h"

#include <stdio.h>

#define MAX_FILE_BYTES 16384
#define MOST_TRIES_AN_ARENA 100

// Seeds go by the file's own name, so that one file's arenas do not change with the others.
static bool add_generated(GArray *arenas, const ArenaFile *file, const char *path, GError **error) {
    g_autofree char *name = g_path_get_basename(path);
    const guint wanted = arenas->len + (guint)file->generated;
    for (int i = 0; i < file->generated * MOST_TRIES_AN_ARENA && arenas->len < wanted; i++) {
        VersusArena arena = arena_generate(file, hash_mix(g_str_hash(name), (uint32_t)i));
        if (arena_finish(&arena, path, NULL)) {
            g_array_append_val(arenas, arena);
        }
    }
    return arenas->len == wanted ||
           problem(error, path, 0, 0, "too few arenas of this style can be proven");
}

static bool add_file(GArray *arenas, const char *path, GError **error) {
    g_auto(GStrv) lines = lines_read(path, MAX_FILE_BYTES, error);
    ArenaFile file;
    if (!lines || !arena_file_parse(&file, path, lines, error)) {
        return false;
    }
    if (file.generated > 0) {
        return add_generated(arenas, &file, path, error);
    }
    if (!arena_finish(&file.arena, path, error)) {
        return false;
    }
    g_array_append_val(arenas, file.arena);
    return true;
}

static void print_arenas(const GArray *arenas) {
    printf(OUTPUT_GENERATED
           "tools/arenas.\n#include \"ffi/rom.h\"\n\n"
           "const int versus_arena_count = %u;\nROM_DATA const uint8_t versus_arena_bytes[] = {",
           arenas->len);
    for (size_t i = 0; i < arenas->len * sizeof(VersusArena); i++) {
        printf("%s%d,", i % 32 ? "" : "\n", (uint8_t)arenas->data[i]);
    }
    puts("\n};");
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("usage: arenas FILE.arena...\n", stderr);
        return 2;
    }
    g_autoptr(GArray) arenas = g_array_new(FALSE, FALSE, sizeof(VersusArena));
    bool sound = true;
    for (int i = 1; i < argc; i++) {
        g_autoptr(GError) error = NULL;
        if (!add_file(arenas, argv[i], &error)) {
            fprintf(stderr, "%s\n", error->message);
            sound = false;
        }
    }
    if (sound) {
        print_arenas(arenas);
    }
    return !sound || fflush(stdout) != 0;
}
