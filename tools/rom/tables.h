// The tables that the cart's source marks as ROM_DATA. The linker puts them in one data segment
// that starts where memory ends: see cart/first_table.c in this folder.
#pragma once

#include <glib.h>

#define WASM_PAGE_BYTES 65536

// Takes that segment out of a module, as wasm-dis writes it, appends its bytes to `tables`, and
// fixes the size of memory. Returns NULL, or else why that cannot be done.
const char *tables_lift(GString *module, unsigned memory_bytes, GByteArray *tables);
