// Loads every sprite and sound that the build has put in the ROM. They pass through memory one at a
// time, which can be the memory that the state will use:
//
//     #include "engine/assets.h"
//
//     static union {
//         uint32_t score;
//         AssetScratch scratch;
//     } state;
//
//     void start(void) {
//         assets_load(&state.scratch);
//     }
#pragma once

#include "engine/draw/atlas.h"
#include "engine/sound/bank.h"

typedef struct {
    _Alignas(8) uint8_t bytes[SCRATCH_BYTES];
} AssetScratch;

// Call it first in init(). It leaves the scratch all zero.
static inline void assets_load(AssetScratch *scratch) {
    atlas_load(scratch);
    bank_load(scratch);
    ZERO(*scratch);
}
