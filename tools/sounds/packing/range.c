#include "tools/sounds/packing/range.h"

RangeWriter range_new(void) {
    // The reader starts with a range of 1, and widens it by three bytes.
    return (RangeWriter){.bytes = g_byte_array_new(), .range = 1U << 24};
}

static void write_top_byte(RangeWriter *writer) {
    g_byte_array_append(writer->bytes, &(uint8_t){(uint8_t)(writer->low >> 24)}, 1);
    writer->low = (uint32_t)(writer->low << 8);
}

// Keeps the part of the range that begins at `start`.
static void narrow(RangeWriter *writer, uint32_t start, uint32_t size) {
    writer->low += start;
    if (writer->low > UINT32_MAX) {
        writer->low = (uint32_t)writer->low;
        guint carry_to = writer->bytes->len - 1;
        while (++writer->bytes->data[carry_to] == 0) {
            carry_to--;
        }
    }
    for (writer->range = size; writer->range < 1U << 24; writer->range <<= 8) {
        write_top_byte(writer);
    }
}

void range_write_bit(RangeWriter *writer, ClipOdds *odds, bool bit) {
    const uint32_t split = clip_split(writer->range, *odds);
    if (bit) {
        narrow(writer, split, writer->range - split);
    } else {
        narrow(writer, 0, split);
    }
    clip_learn(odds, bit);
}

void range_write_number(RangeWriter *writer, ClipOdds *odds, int number) {
    const uint32_t magnitude = (uint32_t)int_abs(number);
    g_assert(magnitude >> CLIP_NUMBER_BITS == 0);
    int digits = 0;
    for (; magnitude >> digits; digits++) {
        range_write_bit(writer, &odds[digits], true);
    }
    range_write_bit(writer, &odds[digits], false);
    if (digits > 0) {
        // The first digit is always 1, so the sign takes the room that it would.
        const uint32_t rest = 2 * magnitude + (number < 0) - (1U << digits);
        const uint32_t share = writer->range >> digits;
        narrow(writer, rest * share, share);
    }
}

void range_finish(RangeWriter *writer) {
    for (size_t i = 0; i < sizeof(uint32_t); i++) {
        write_top_byte(writer);
    }
    g_byte_array_remove_index(writer->bytes, 0); // always 0, since the range began below it
    while (writer->bytes->len % CLIP_READ_BYTES) {
        write_top_byte(writer);
    }
}
