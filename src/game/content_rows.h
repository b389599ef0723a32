// How the game reaches content without naming any. A file under src/content defines a piece with
// DEFINE_KIND(NAME) or the like. The build (mk/content.awk) gives each a number, and makes three
// things for each type of content:
//
//     kind_count     one more than the highest number
//     kind_rows[]    a ContentRow for each number
//     kind_order[]   the numbers, in the order of src/content/order.txt and then by name
//
// The numbers mean nothing, and change as content is added. Where order matters, as in a random
// draw or a list on screen, go through the order.
#pragma once

#include "ffi/rom.h"

typedef struct {
    const void *def; // in the ROM; NULL for the number that means none
    char name[24];   // as in the source, which is what a save goes by
    size_t place;    // in the order
} ContentRow;

// Copies part of a definition from the ROM. The number that means none has all zeros.
void content_fetch(const ContentRow *row, size_t offset, void *part, size_t size);

// The number at a place in an order.
static inline uint16_t content_at(const uint16_t *order, int place) {
    uint16_t number;
    ROM_FETCH(number, order[place]);
    return number;
}

// The reverse.
static inline int content_place(const ContentRow *row) {
    size_t place;
    ROM_FETCH(place, row->place);
    return (int)place;
}

// What a save knows a piece of content by: a hash of its name. The number that means none has 0.
uint32_t content_key(const ContentRow *row);
