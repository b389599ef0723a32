#include "game/gen/catalog.h"

#include "ffi/rom.h"
#include "game/gen/dice.h"

// How much longer to look for a fresh template once a used one has been found to suit.
#define EXTRA_ENTRIES_TRIED 16

// A read of the ROM costs about the same for one entry as for several.
#define ENTRIES_AT_ONCE 8

#define MOST_ENTRIES_DEALT 64 // mirror images included; any more are never used

// A run of entries in the ROM.
typedef struct {
    uint32_t offset;
    int count;
} Shelf;

static Shelf shelf_of(Chapter chapter, Role role, bool several_cells) {
    const int number = shelf_number(chapter, role, several_cells);
    uint32_t bounds[2];
    rom_read(ROM_ROOMS, (uint32_t)number * sizeof bounds[0], bounds, sizeof bounds);
    return (Shelf){bounds[0], (int)((bounds[1] - bounds[0]) / sizeof(TemplateEntry))};
}

static void read_entries(Shelf shelf, int first, int count, TemplateEntry *entries) {
    rom_read(ROM_ROOMS, shelf.offset + (uint32_t)first * (uint32_t)sizeof *entries, entries,
             (uint32_t)count * (uint32_t)sizeof *entries);
}

static bool opens_both_ways(const TemplateEntry *entry, Side side) {
    const PortSet lanes = (1U << port_lanes(entry->columns, entry->rows, side)) - 1;
    return (entry->ways_in & entry->ways_out) >> port_first(entry->columns, entry->rows, side) &
           lanes;
}

// Leaves the exact size to the caller.
static bool matches(const TemplateEntry *entry, const TemplateQuery *query) {
    for (int i = 0; i < query->need_count; i++) {
        const PortNeed *need = &query->needs[i];
        if (!(need->ports & (need->way_in ? entry->ways_in : ~0U) &
              (need->way_out ? entry->ways_out : ~0U))) {
            return false;
        }
    }
    if (query->max_columns != 0 &&
        (entry->columns > query->max_columns || entry->rows > query->max_rows)) {
        return false;
    }
    return !query->crossable ||
           (opens_both_ways(entry, SIDE_LEFT) && opens_both_ways(entry, SIDE_RIGHT));
}

bool catalog_pick(const FloorPlan *plan, const TemplateQuery *query, TemplateEntry *entry) {
    return catalog_pick_from(plan, plan->spec.chapter, query, entry);
}

bool catalog_pick_from(const FloorPlan *plan, Chapter chapter, const TemplateQuery *query,
                       TemplateEntry *entry) {
    const int columns = query->columns;
    const int rows = query->rows;
    const bool several_cells = columns * rows != 1;
    const bool sized = columns * rows > 1; // a shelf of single cells has only one size
    const Shelf shelf = shelf_of(chapter, query->role, several_cells);
    if (shelf.count == 0) {
        return false;
    }
    const Shuffle order = dice_shuffle((shelf.count + ENTRIES_AT_ONCE - 1) / ENTRIES_AT_ONCE);
    const int turn = random_range(0, ENTRIES_AT_ONCE);
    bool found = false;
    for (int i = 0, end = (int)order.count; i < end; i++) {
        TemplateEntry batch[ENTRIES_AT_ONCE];
        const int first = shuffle_at(order, i) * ENTRIES_AT_ONCE;
        const int count = int_min(ENTRIES_AT_ONCE, shelf.count - first);
        read_entries(shelf, first, count, batch);
        const TemplateEntry *candidate = &batch[turn % count];
        for (int left = count; left > 0; left--, candidate++) {
            if (candidate == batch + count) {
                candidate = batch;
            }
            if (sized && (candidate->columns != columns || candidate->rows != rows)) {
                continue;
            }
            const bool used =
                plan->designs_used[candidate->design / 8] >> candidate->design % 8 & 1;
            if ((used && (found || several_cells)) || !matches(candidate, query)) {
                continue;
            }
            *entry = *candidate;
            if (!used) {
                return true;
            }
            found = true;
            end = int_min(end, i + 1 + EXTRA_ENTRIES_TRIED / ENTRIES_AT_ONCE);
        }
    }
    return found;
}

bool catalog_deal(const FloorPlan *plan, const TemplateQuery *query, TemplateEntry *entry) {
    const Shelf shelf = shelf_of(plan->spec.chapter, query->role, true);
    TemplateEntry entries[MOST_ENTRIES_DEALT];
    const int entry_count = int_min(shelf.count, MOST_ENTRIES_DEALT);
    read_entries(shelf, 0, entry_count, entries);
    // A design's mirror image comes straight after it, and takes its place half of the time.
    const bool mirrored = dice_chance(50);
    int count = 0;
    for (int i = 0; i < entry_count; i++) {
        const bool is_mirror = count > 0 && entries[count - 1].design == entries[i].design;
        if (matches(&entries[i], query) && (!is_mirror || mirrored)) {
            count += !is_mirror;
            entries[count - 1] = entries[i];
        }
    }
    if (count > 0) {
        const Shuffle order = shuffle_from(hash_mix(plan->run_seed, query->role) >> 16, count);
        *entry = entries[shuffle_at(order, plan->number)];
    }
    return count > 0;
}

bool catalog_sample(const FloorPlan *plan, Role role, bool several_cells, TemplateEntry *entry) {
    const Shelf shelf = shelf_of(plan->spec.chapter, role, several_cells);
    if (shelf.count > 0) {
        read_entries(shelf, random_range(0, shelf.count), 1, entry);
    }
    return shelf.count > 0;
}

TemplateHead catalog_head(const Room *room) {
    TemplateHead head;
    rom_read(ROM_ROOMS, room->template, &head, sizeof head);
    return head;
}

static uint32_t cell_table_entry(const Room *room, int cell) {
    return room->template + (uint32_t)(sizeof(TemplateHead) + (size_t)cell * sizeof(uint32_t));
}

Sign catalog_sign(const Room *room, int index) {
    Sign sign;
    const uint32_t first = cell_table_entry(room, room->columns * room->rows + 1);
    rom_read(ROM_ROOMS, first + (uint32_t)index * (uint32_t)sizeof sign, &sign, sizeof sign);
    return sign;
}

void catalog_cell(const Room *room, int cell, uint8_t bytes[CELL_MAX_BYTES]) {
    uint32_t bounds[2];
    rom_read(ROM_ROOMS, cell_table_entry(room, cell), bounds, sizeof bounds);
    rom_read(ROM_ROOMS, room->template + bounds[0], bytes, bounds[1] - bounds[0]);
}

void catalog_block(const Patch *patch, int block, uint8_t record[PATCH_MAX_RECORD_BYTES]) {
    rom_read(ROM_ROOMS, patch->records + (uint32_t)block * patch->record_size, record,
             patch->record_size);
}
