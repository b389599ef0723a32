// Adds the ROM's banks to a cart, as passive data segments, and gives rom_read() its real body.
#pragma once

#include "ffi/rom.h"
#include "tools/rom/module.h"

// Returns NULL, or else why that cannot be done.
const char *banks_add(Module *module, GBytes *const banks[ROM_BANK_COUNT]);
