// Adds the ROM to a linked cart, working on the text that wasm-dis writes. Each bank becomes a run
// of passive data segments, which wasm-ld cannot emit, and the import described in
// ffi/rom_segment.h becomes a function that copies from them.
//
//     rom --lift IN.wat OUT.wat TABLES.bin MEMORY_BYTES    first: takes out the last bank
//     rom IN.wat OUT.wat BANK...
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ffi/rom.h"
#include "ffi/rom_segment.h"
#include "tools/rom/tables.h"

#define IMPORT_PATTERN                                                                             \
    "^ \\(import \"" ROM_IMPORT_MODULE "\" \"" ROM_IMPORT_NAME "\" \\(func (\\S+) .*\n"

// The console's limit on a whole cart.
#define ROM_MAX_BYTES ((gsize)16 << 20)

typedef struct {
    GString *segments; // the (data ...) fields
    GString *dispatch; // the body of the copying function
    unsigned next_index;
    gsize bytes;
} Rom;

static _Noreturn void fail(const char *path, const char *cause) {
    g_printerr("rom: %s: %s\n", path, cause);
    exit(EXIT_FAILURE);
}

static char *read_file(const char *path, gsize *size) {
    char *contents = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &contents, size, &error)) {
        fail(path, error->message);
    }
    return contents;
}

// The cart's own constants are segments too, and take the first indices.
static unsigned count_segments(const char *module) {
    unsigned count = 0;
    for (const char *at = module; (at = strstr(at, "\n (data ")) != NULL; at++) {
        count++;
    }
    return count;
}

static void append_segment(GString *text, const guint8 *bytes, gsize size) {
    static const char digits[] = "0123456789abcdef";
    g_string_append(text, " (data \"");
    for (gsize i = 0; i < size; i++) {
        const char escape[] = {'\\', digits[bytes[i] >> 4], digits[bytes[i] & 15]};
        g_string_append_len(text, escape, sizeof escape);
    }
    g_string_append(text, "\")\n");
}

// memory.init takes its segment as a constant, so every segment needs a branch of its own.
static void add_bank(Rom *rom, int bank, const char *path) {
    gsize size = 0;
    g_autofree char *bytes = read_file(path, &size);
    rom->bytes += size;
    if (rom->bytes > ROM_MAX_BYTES) {
        fail(path, "this bank takes the ROM past the console's limit of 16 MiB");
    }

    g_string_append_printf(rom->dispatch, "  (if (i32.eq (local.get $bank) (i32.const %d)) (then\n",
                           bank);
    for (gsize start = 0; start <= size; start += ROM_SEGMENT_BYTES) {
        append_segment(rom->segments, (guint8 *)bytes + start,
                       MIN(size - start, ROM_SEGMENT_BYTES));
        g_string_append_printf(
            rom->dispatch,
            "   (if (i32.eq (local.get $segment) (i32.const %u)) (then\n"
            "    (memory.init %u (local.get $destination) (local.get $offset) (local.get $size))\n"
            "    (return)))\n",
            (unsigned)(start / ROM_SEGMENT_BYTES), rom->next_index++);
    }
    g_string_append(rom->dispatch, "  ))\n");
}

// A cart that never reads its ROM has no such import, and is left without the function.
static void define_import(GString *module, const Rom *rom) {
    g_autoptr(GRegex) pattern =
        g_regex_new(IMPORT_PATTERN, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, module->str, 0, &match)) {
        return;
    }
    g_autofree char *name = g_match_info_fetch(match, 1);
    int start = 0;
    int end = 0;
    g_match_info_fetch_pos(match, 0, &start, &end);

    g_string_erase(module, start, end - start);
    g_string_append_printf(module,
                           " (func %s (param $bank i32) (param $segment i32)\n"
                           "  (param $destination i32) (param $offset i32) (param $size i32)\n"
                           "%s  (unreachable))\n",
                           name, rom->dispatch->str);
}

static void write_file(const char *path, const char *suffix, const void *bytes, gsize size) {
    GError *error = NULL;
    if (!g_str_has_suffix(path, suffix)) {
        fail(path, g_strconcat("not written, because its name must end in ", suffix, NULL));
    }
    if (!g_file_set_contents(path, bytes, (gssize)size, &error)) {
        fail(path, error->message);
    }
}

static void lift(const char *in, const char *out, const char *tables_path, const char *memory) {
    g_autofree char *text = read_file(in, NULL);
    g_autoptr(GString) module = g_string_new(text);
    g_autoptr(GByteArray) tables = tables_lift(module, (unsigned)strtoul(memory, NULL, 10));
    if (!tables) {
        fail(in, "the cart has outgrown its memory; ROM_DATA in ffi/rom.h moves a table out");
    }
    write_file(tables_path, ".bin", tables->data, tables->len);
    write_file(out, ".wat", module->str, module->len);
}

int main(int argc, char **argv) {
    if (argc == 6 && strcmp(argv[1], "--lift") == 0) {
        lift(argv[2], argv[3], argv[4], argv[5]);
        return EXIT_SUCCESS;
    }
    if (argc != 3 + ROM_BANK_COUNT) {
        fail("usage", "rom IN.wat OUT.wat BANK..., with one file for each RomBank in ffi/rom.h");
    }
    g_autofree char *text = read_file(argv[1], NULL);
    if (!g_str_has_prefix(text, "(module") || !g_str_has_suffix(g_strchomp(text), "\n)")) {
        fail(argv[1], "not a module as wasm-dis writes it");
    }
    g_autoptr(GString) module = g_string_new_len(text, (gssize)strlen(text) - 1);
    g_autoptr(GString) segments = g_string_new("");
    g_autoptr(GString) dispatch = g_string_new("");

    Rom rom = {.segments = segments, .dispatch = dispatch, .next_index = count_segments(text)};
    for (int bank = 0; bank < ROM_BANK_COUNT; bank++) {
        add_bank(&rom, bank, argv[3 + bank]);
    }
    define_import(module, &rom);
    g_string_append_printf(module, "%s)\n", segments->str);

    write_file(argv[2], ".wat", module->str, module->len);
    return EXIT_SUCCESS;
}
