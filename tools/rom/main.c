// Adds the ROM to a linked cart, working on the text that wasm-dis writes. Each bank becomes a run
// of passive data segments, which wasm-ld cannot emit, and the import described in
// ffi/rom_segment.h becomes a function that copies from them.
//
//     rom --lift IN.wat OUT.wat TABLES.bin MEMORY_BYTES    cuts the ROM_DATA tables out of memory
//     rom IN.wat OUT.wat BANK...                           adds the banks, of which those are the
//     last
#include <glib.h>
#include <stdbool.h>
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

static _Noreturn void refuse(const char *output, const char *cause) {
    fail(output, g_strconcat("not written, because ", cause, NULL));
}

// This keeps a slip in the order of the arguments from replacing a source.
static void require_suffix(const char *output, const char *suffix) {
    if (!g_str_has_suffix(output, suffix)) {
        refuse(output, g_strconcat("its name must end in ", suffix, NULL));
    }
}

static void write_file(const char *path, const void *bytes, gsize size) {
    GError *error = NULL;
    if (!g_file_set_contents(path, bytes, (gssize)size, &error)) {
        fail(path, error->message);
    }
}

// It ends with the module's closing bracket.
static GString *read_module(const char *path) {
    g_autofree char *text = read_file(path, NULL);
    if (!g_str_has_prefix(text, "(module") || !g_str_has_suffix(g_strchomp(text), "\n)")) {
        fail(path, "not a module as wasm-dis writes it");
    }
    return g_string_new(text);
}

static void lift(const char *in, const char *out, const char *tables_path, const char *memory) {
    require_suffix(out, ".wat");
    require_suffix(tables_path, ".bin");
    guint64 memory_bytes = 0;
    if (!g_ascii_string_to_unsigned(memory, 10, 1, G_MAXINT32, &memory_bytes, NULL) ||
        memory_bytes % WASM_PAGE_BYTES != 0) {
        refuse(out, "MEMORY_BYTES must be a whole number of 65536-byte pages");
    }
    g_autoptr(GString) module = read_module(in);
    g_autoptr(GByteArray) tables = g_byte_array_new();
    const char *cause = tables_lift(module, (unsigned)memory_bytes, tables);
    if (cause) {
        refuse(out, cause);
    }
    write_file(tables_path, tables->data, tables->len);
    write_file(out, module->str, module->len);
}

static void add_banks(const char *in, const char *out, char **banks) {
    require_suffix(out, ".wat");
    g_autoptr(GString) module = read_module(in);
    g_string_truncate(module, module->len - 1);
    g_autoptr(GString) segments = g_string_new("");
    g_autoptr(GString) dispatch = g_string_new("");

    Rom rom = {
        .segments = segments, .dispatch = dispatch, .next_index = count_segments(module->str)};
    for (int bank = 0; bank < ROM_BANK_COUNT; bank++) {
        add_bank(&rom, bank, banks[bank]);
    }
    define_import(module, &rom);
    g_string_append_printf(module, "%s)\n", segments->str);
    write_file(out, module->str, module->len);
}

int main(int argc, char **argv) {
    const bool lifting = argc > 1 && strcmp(argv[1], "--lift") == 0;
    if (argc != (lifting ? 6 : 3 + ROM_BANK_COUNT)) {
        fail("usage", "rom --lift IN.wat OUT.wat TABLES.bin MEMORY_BYTES, and then\n"
                      "rom IN.wat OUT.wat BANK..., with one file for each RomBank in ffi/rom.h");
    }
    if (lifting) {
        lift(argv[2], argv[3], argv[4], argv[5]);
    } else {
        add_banks(argv[1], argv[2], &argv[3]);
    }
    return EXIT_SUCCESS;
}
