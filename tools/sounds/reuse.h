// Keeps each finished effect and piece in the cache (tools/text/cache.h), so that only those whose
// source has changed are made again.
//
//     if (!reuse_add(bank, key, name)) {
//         effect_render(recipe, bank);
//         reuse_keep(bank, key);
//     }
#pragma once

#include "tools/sounds/compiled.h"

// Adds the sound to the bank, if it was kept.
bool reuse_add(Compiled *bank, GChecksum *key, const char *name);

// Keeps the sound that was added last.
void reuse_keep(const Compiled *bank, GChecksum *key);
