#include "engine/lz4.h"

#define SHORTEST_REPEAT 4

typedef struct {
    RomBank bank;
    uint32_t at, end;
} Reader;

// Past the end it gives zeros, and `at` goes on counting.
static uint32_t read_byte(Reader *reader) {
    uint8_t byte = 0;
    if (reader->at < reader->end) {
        rom_read(reader->bank, reader->at, &byte, 1);
    }
    reader->at++;
    return byte;
}

// A length starts as four bits. If they are all set, bytes are added to it until one is not 255.
static uint32_t read_length(Reader *reader, uint32_t nibble) {
    uint32_t length = nibble;
    for (uint32_t byte = nibble == 15 ? 255 : 0; byte == 255; length += byte) {
        byte = read_byte(reader);
    }
    return length;
}

uint32_t lz4_decode(RomBank bank, uint32_t at, uint32_t packed_bytes, uint8_t *out,
                    uint32_t capacity) {
    Reader reader = {.bank = bank, .at = at, .end = at + packed_bytes};
    for (uint32_t size = 0;;) {
        const uint32_t lengths = read_byte(&reader);
        const uint32_t literal = read_length(&reader, lengths >> 4);
        if (reader.at + literal > reader.end || literal > capacity - size) {
            return 0;
        }
        rom_read(bank, reader.at, &out[size], literal);
        reader.at += literal;
        size += literal;
        if (reader.at == reader.end) {
            return size;
        }

        uint32_t distance = read_byte(&reader);
        distance |= read_byte(&reader) << 8;
        const uint32_t repeat = SHORTEST_REPEAT + read_length(&reader, lengths & 15);
        if (distance == 0 || distance > size || repeat > capacity - size) {
            return 0;
        }
        // A byte at a time, since a repeat may run on into its own output.
        for (const uint32_t end = size + repeat; size < end; size++) {
            out[size] = out[size - distance];
        }
    }
}
