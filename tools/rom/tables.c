#include "tools/rom/tables.h"

#include <stdlib.h>
#include <string.h>

#define SEGMENT_LINE "\n (data "
#define ADDRESS_FIELD "(i32.const "

// From just after a string's opening quote.
static GByteArray *unescape(const char *at) {
    GByteArray *bytes = g_byte_array_new();
    while (*at && *at != '"') {
        char byte = *at++;
        if (byte == '\\' && g_ascii_isxdigit(at[0])) {
            byte = (char)(g_ascii_xdigit_value(at[0]) << 4 | g_ascii_xdigit_value(at[1]));
            at += 2;
        } else if (byte == '\\' && *at) {
            byte = *at == 'n' ? '\n' : *at == 'r' ? '\r' : *at == 't' ? '\t' : *at;
            at++;
        }
        g_byte_array_append(bytes, (const guint8 *)&byte, 1);
    }
    return bytes;
}

// `line` points at the newline before it.
static void replace_line(GString *module, const char *line, const char *text) {
    const gssize start = line - module->str;
    g_string_erase(module, start, strchr(line + 1, '\n') - line);
    g_string_insert(module, start, text);
}

const char *tables_lift(GString *module, unsigned memory_bytes, GByteArray *tables) {
    if (!strstr(module->str, "\n (memory ")) {
        return "its input has no memory";
    }
    // A stripped module's segments have no names, so the tables are known by their address.
    const char *tables_line = NULL;
    for (const char *line = module->str; (line = strstr(line + 1, SEGMENT_LINE)) != NULL;) {
        const char *quote = strchr(line, '"');
        const char *field = quote ? g_strstr_len(line, quote - line, ADDRESS_FIELD) : NULL;
        if (!field) {
            return "its input has a data segment with no address";
        }
        const gsize address = strtoul(field + strlen(ADDRESS_FIELD), NULL, 10);
        g_autoptr(GByteArray) bytes = unescape(quote + 1);
        if (address == memory_bytes) {
            tables_line = line;
            g_byte_array_append(tables, bytes->data, bytes->len);
        } else if (address + bytes->len > memory_bytes) {
            return "the cart has data outside its memory; ROM_DATA in ffi/rom.h moves a table out";
        }
    }
    if (!tables_line) {
        return "its input has no tables at the end of memory; link tools/rom/cart/first_table.c "
               "first";
    }
    replace_line(module, tables_line, "");

    const unsigned pages = memory_bytes / WASM_PAGE_BYTES;
    g_autofree char *memory = g_strdup_printf("\n (memory $0 %u %u)", pages, pages);
    replace_line(module, strstr(module->str, "\n (memory "), memory);
    return NULL;
}
