// The tables that the cart's source marks as ROM_DATA. The linker puts them in one data segment
// that starts where memory ends: see cart/first_table.c in this folder.
#pragma once

#include "tools/rom/module.h"

#define WASM_PAGE_BYTES 65536

// Moves that segment's bytes to `tables`, and fixes the size of memory. Returns NULL, or else why
// that cannot be done.
const char *tables_lift(Module *module, unsigned memory_bytes, GByteArray *tables);
