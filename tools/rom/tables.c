#include "tools/rom/tables.h"

enum { SEGMENT_ACTIVE = 0, OP_I32_CONST = 0x41, LIMITS_WITH_MAXIMUM = 1 };

static void fix_memory(Module *module, unsigned pages) {
    GByteArray *memories = g_byte_array_new();
    const guint32 fields[] = {1, LIMITS_WITH_MAXIMUM, pages, pages};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        write_number(memories, fields[i]);
    }
    module_set_section(module, SECTION_MEMORY, memories);
}

const char *tables_lift(Module *module, unsigned memory_bytes, GByteArray *tables) {
    if (module_section(module, SECTION_MEMORY).damaged) {
        return "its input has no memory";
    }
    Reader reader = module_section(module, SECTION_DATA);
    g_autoptr(GByteArray) data = g_byte_array_new();
    const guint32 count = reader_number(&reader);
    write_number(data, count);
    for (guint32 i = 0; i < count; i++) {
        const guint8 *start = reader.at;
        const guint32 sort = reader_number(&reader);
        if (sort != SEGMENT_ACTIVE || reader_number(&reader) != OP_I32_CONST) {
            return "its input has a data segment with no address";
        }
        const guint32 address = reader_number(&reader);
        reader_number(&reader); // the end of the address
        write_rest(data, (Reader){.at = start, .end = reader.at});
        Reader bytes = reader_block(&reader);
        // A stripped module's segments have no names, so the tables are known by their address.
        if (address == memory_bytes) {
            write_rest(tables, bytes);
            bytes.at = bytes.end;
        } else if (address + (gsize)(bytes.end - bytes.at) > memory_bytes) {
            return "the cart has data outside its memory; make the state smaller, move a table "
                   "out with ROM_DATA (ffi/rom.h), or raise MEMORY_BYTES";
        }
        write_block(data, bytes.at, (gsize)(bytes.end - bytes.at));
    }
    if (tables->len == 0) {
        return "its input has no tables at the end of memory; link tools/rom/cart/first_table.c "
               "first";
    }
    module_set_section(module, SECTION_DATA, g_steal_pointer(&data));
    fix_memory(module, memory_bytes / WASM_PAGE_BYTES);
    return NULL;
}
