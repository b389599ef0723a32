// Hashes that give the same answer in native and wasm builds. A hash of a place is a random number
// that needs no state, so it does not matter in which order chunks are painted.
//
//     #include "engine/hash.h"
//
//     bool has_gold(uint32_t seed, int x, int y) {
//         return hash_place(seed, x, y) % 100 < 3;
//     }
#pragma once

#include "engine/util.h"

// Stirs `value` into `hash`. For a fixed `hash`, no two values collide.
static inline uint32_t hash_mix(uint32_t hash, uint32_t value) {
    uint32_t x = (hash ^ (hash >> 15)) * 0x2C1B3C6DU + value + 0x9E3779B9U;
    x = (x ^ (x >> 16)) * 0x85EBCA6BU;
    x = (x ^ (x >> 13)) * 0xC2B2AE35U;
    return x ^ (x >> 16);
}

// A hash of a place, for coordinates from 0 to 65535.
static inline uint32_t hash_place(uint32_t hash, int x, int y) {
    return hash_mix(hash, (uint32_t)x | (uint32_t)y << 16);
}

// Hashes `size` bytes, a multiple of 8, as 64-bit words.
uint32_t hash_words(const void *data, size_t size);
