#include "tools/rom/tables.h"

#include "ffi/rom.h"

#include <stdlib.h>
#include <string.h>

#define PAGE_BYTES 65536

// From just after a string's opening quote.
static GByteArray *unescape(const char *at) {
    GByteArray *bytes = g_byte_array_new();
    while (*at != '"') {
        char byte = *at++;
        if (byte == '\\' && g_ascii_isxdigit(at[0])) {
            byte = (char)(g_ascii_xdigit_value(at[0]) << 4 | g_ascii_xdigit_value(at[1]));
            at += 2;
        } else if (byte == '\\') {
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

GByteArray *tables_lift(GString *module, unsigned memory_bytes) {
    GByteArray *tables = g_byte_array_new();
    const char *line = strstr(module->str, "\n (data $" ROM_SECTION " ");
    if (line) {
        g_byte_array_unref(tables);
        tables = unescape(strchr(line, '"') + 1);
        replace_line(module, line, "");
    }
    for (line = module->str; (line = strstr(line + 1, "\n (data ")) != NULL;) {
        g_autoptr(GByteArray) bytes = unescape(strchr(line, '"') + 1);
        const char *address = strstr(line, "(i32.const ") + strlen("(i32.const ");
        if (strtoul(address, NULL, 10) + bytes->len > memory_bytes) {
            g_byte_array_unref(tables);
            return NULL;
        }
    }
    const unsigned pages = memory_bytes / PAGE_BYTES;
    g_autofree char *memory = g_strdup_printf("\n (memory $0 %u %u)", pages, pages);
    replace_line(module, strstr(module->str, "\n (memory "), memory);
    return tables;
}
