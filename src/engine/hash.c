#include "engine/hash.h"

static uint64_t absorb(uint64_t lane, uint64_t word) {
    lane = (lane ^ word) * 0x9E3779B97F4A7C15U;
    return lane << 29 | lane >> 35;
}

static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word = 0;
    bytes_copy(&word, bytes, sizeof word);
    return word;
}

uint32_t hash_words(const void *data, size_t size) {
    CHECK(size % 8 == 0);
    const uint8_t *bytes = data;
    // Four lanes, so that the multiplications overlap.
    uint64_t a = 1;
    uint64_t b = 2;
    uint64_t c = 3;
    uint64_t d = 4;
    size_t at = 0;
    for (; at + 32 <= size; at += 32) {
        a = absorb(a, word_at(bytes + at));
        b = absorb(b, word_at(bytes + at + 8));
        c = absorb(c, word_at(bytes + at + 16));
        d = absorb(d, word_at(bytes + at + 24));
    }
    for (; at < size; at += 8) {
        a = absorb(a, word_at(bytes + at));
    }
    const uint64_t all = absorb(absorb(absorb(absorb(size, a), b), c), d);
    return hash_mix((uint32_t)all, (uint32_t)(all >> 32));
}
