// Adds the ROM to a linked cart, which wasm-ld cannot do. An optimiser may run between the steps.
//
//     rom --lift IN.wasm OUT.wasm TABLES.bin MEMORY_BYTES   cuts the ROM_DATA tables out of memory
//     rom IN.wasm OUT.wasm BANK...                          adds the banks; the tables are the last
#include "tools/rom/banks.h"
#include "tools/rom/tables.h"

#include <stdlib.h>
#include <string.h>

// The console's limit on a whole cart.
#define ROM_MAX_BYTES ((gsize)16 << 20)

static _Noreturn void fail(const char *path, const char *cause) {
    g_printerr("rom: %s: %s\n", path, cause);
    exit(EXIT_FAILURE);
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

static GBytes *read_file(const char *path) {
    char *contents = NULL;
    gsize size = 0;
    GError *error = NULL;
    if (!g_file_get_contents(path, &contents, &size, &error)) {
        fail(path, error->message);
    }
    return g_bytes_new_take(contents, size);
}

// Frees the bytes.
static void write_file(const char *path, GByteArray *bytes) {
    GError *error = NULL;
    if (!g_file_set_contents_full(path, (const char *)bytes->data, bytes->len,
                                  G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error)) {
        fail(path, error->message);
    }
    g_byte_array_unref(bytes);
}

static Module *read_module(const char *path) {
    g_autoptr(GBytes) bytes = read_file(path);
    Module *module = module_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    if (!module) {
        fail(path, "not a wasm file");
    }
    return module;
}

static void lift(const char *in, const char *out, const char *tables_path, const char *memory) {
    require_suffix(out, ".wasm");
    require_suffix(tables_path, ".bin");
    guint64 memory_bytes = 0;
    if (!g_ascii_string_to_unsigned(memory, 10, 1, G_MAXINT32, &memory_bytes, NULL) ||
        memory_bytes % WASM_PAGE_BYTES != 0) {
        refuse(out, "MEMORY_BYTES must be a whole number of 65536-byte pages");
    }
    g_autoptr(GPtrArray) module = read_module(in);
    GByteArray *tables = g_byte_array_new();
    const char *cause = tables_lift(module, (unsigned)memory_bytes, tables);
    if (cause) {
        refuse(out, cause);
    }
    write_file(tables_path, tables);
    write_file(out, module_bytes(module));
}

static void add_banks(const char *in, const char *out, char **paths) {
    require_suffix(out, ".wasm");
    g_autoptr(GPtrArray) module = read_module(in);
    g_autoptr(GPtrArray) banks = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (gsize bytes = 0; *paths; paths++) {
        g_ptr_array_add(banks, read_file(*paths));
        bytes += g_bytes_get_size(banks->pdata[banks->len - 1]);
        if (bytes > ROM_MAX_BYTES) {
            fail(*paths, "this bank takes the ROM past the console's limit of 16 MiB");
        }
    }
    const char *cause = banks_add(module, (GBytes **)banks->pdata);
    if (cause) {
        refuse(out, cause);
    }
    write_file(out, module_bytes(module));
}

int main(int argc, char **argv) {
    const bool lifting = argc > 1 && strcmp(argv[1], "--lift") == 0;
    if (argc != (lifting ? 6 : 3 + ROM_BANK_COUNT)) {
        fail("usage", "rom --lift IN.wasm OUT.wasm TABLES.bin MEMORY_BYTES, and then\n"
                      "rom IN.wasm OUT.wasm BANK..., with one file for each RomBank in ffi/rom.h");
    }
    if (lifting) {
        lift(argv[2], argv[3], argv[4], argv[5]);
    } else {
        add_banks(argv[1], argv[2], &argv[3]);
    }
    return EXIT_SUCCESS;
}
