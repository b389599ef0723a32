#include "tools/rom/banks.h"

#include <string.h>

enum { SEGMENT_PASSIVE = 1 };
enum { BANK, OFFSET, DESTINATION, SIZE }; // the parameters of rom_read()

#define UNREACHABLE 0x00
#define IF 0x04, 0x40
#define END 0x0B
#define RETURN 0x0F
#define LOCAL_GET 0x20
#define I32_CONST 0x41
#define I32_EQ 0x46
#define MEMORY_INIT 0xFC, 0x08

// Removes rom_read()'s export, and returns its number among all functions, or -1.
static gint64 take_export(Module *module) {
    Reader reader = module_section(module, SECTION_EXPORT);
    const guint32 count = reader_number(&reader);
    g_autoptr(GByteArray) exports = g_byte_array_new();
    write_number(exports, count - 1);
    gint64 function = -1;
    for (guint32 i = 0; i < count && !reader.damaged; i++) {
        const guint8 *start = reader.at;
        const Reader name = reader_block(&reader);
        reader_number(&reader); // its kind
        const guint32 index = reader_number(&reader);
        if (name.end - name.at == strlen(ROM_READ_EXPORT) &&
            memcmp(name.at, ROM_READ_EXPORT, strlen(ROM_READ_EXPORT)) == 0) {
            function = index;
        } else {
            write_rest(exports, (Reader){.at = start, .end = reader.at});
        }
    }
    module_set_section(module, SECTION_EXPORT, g_steal_pointer(&exports));
    return function;
}

// The console offers only functions, so that is all that a cart imports.
static guint32 count_imports(const Module *module) {
    Reader reader = module_section(module, SECTION_IMPORT);
    return reader_number(&reader);
}

// memory.init takes its segment as a constant, so each bank needs a branch. The tables come first,
// since update() reads them most.
static void write_reader(GByteArray *code, guint32 first_segment) {
    g_autoptr(GByteArray) body = g_byte_array_new();
    write_number(body, 0); // no locals
    for (guint8 bank = ROM_BANK_COUNT; bank-- > 0;) {
        const guint8 before[] = {LOCAL_GET, BANK,      I32_CONST,   bank,      I32_EQ,
                                 IF,        LOCAL_GET, DESTINATION, LOCAL_GET, OFFSET,
                                 LOCAL_GET, SIZE,      MEMORY_INIT};
        const guint8 after[] = {0 /* the memory */, RETURN, END};
        g_byte_array_append(body, before, sizeof before);
        write_number(body, first_segment + bank);
        g_byte_array_append(body, after, sizeof after);
    }
    g_byte_array_append(body, (const guint8[]){UNREACHABLE, END}, 2);
    write_block(code, body->data, body->len);
}

static bool replace_body(Module *module, guint32 place, guint32 first_segment) {
    const Reader whole = module_section(module, SECTION_CODE);
    Reader reader = whole;
    reader_number(&reader);
    for (guint32 i = 0; i < place && !reader.damaged; i++) {
        reader_block(&reader);
    }
    GByteArray *code = g_byte_array_new();
    write_rest(code, (Reader){.at = whole.at, .end = reader.at});
    write_reader(code, first_segment);
    reader_block(&reader);
    write_rest(code, reader);
    module_set_section(module, SECTION_CODE, code);
    return !reader.damaged;
}

// Returns the number of the first.
static guint32 add_segments(Module *module, GBytes *const banks[ROM_BANK_COUNT]) {
    Reader reader = module_section(module, SECTION_DATA);
    const guint32 first = reader_number(&reader);
    GByteArray *count = g_byte_array_new();
    GByteArray *data = g_byte_array_new();
    write_number(count, first + ROM_BANK_COUNT);
    write_number(data, first + ROM_BANK_COUNT);
    write_rest(data, reader);
    for (int bank = 0; bank < ROM_BANK_COUNT; bank++) {
        write_number(data, SEGMENT_PASSIVE);
        write_block(data, g_bytes_get_data(banks[bank], NULL), g_bytes_get_size(banks[bank]));
    }
    module_set_section(module, SECTION_DATA, data);
    module_set_section(module, SECTION_DATA_COUNT, count);
    return first;
}

const char *banks_add(Module *module, GBytes *const banks[ROM_BANK_COUNT]) {
    const gint64 place = take_export(module) - count_imports(module);
    if (place < 0) {
        return "its input does not export rom_read; link ffi/rom_wasm.c, and add the ROM only once";
    }
    return replace_body(module, (guint32)place, add_segments(module, banks))
               ? NULL
               : "its input is damaged";
}
