// Packs one cell of a room, as game/gen/room_format.h lays it out.
#pragma once

#include "tools/rooms/design.h"

// The tiles of the blocks, which come straight after the bank's directory.
typedef struct {
    GByteArray *bytes;
    GHashTable *offsets; // in the bank, of each list of records that is there already
} BlockRecords;

BlockRecords block_records_new(void);
void block_records_free(BlockRecords *records);

// Appends the cell, and adds whatever blocks it needs. `cell` counts by rows within the room.
void pack_cell(GByteArray *bytes, BlockRecords *records, const Design *design, int cell);
