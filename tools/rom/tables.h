// The tables that the cart's source marks as ROM_DATA.
#pragma once

#include <glib.h>

// Takes their segment out of a module, as wasm-dis writes it, and fixes the size of its memory.
// Returns the segment's bytes, or NULL if the rest does not fit in that memory.
GByteArray *tables_lift(GString *module, unsigned memory_bytes);
