#include "gen/catalog.h"

#include "ffi/random.h"
#include "ffi/rom.h"

// How much longer to look for a fresh template once a used one has been found to suit.
#define PATIENCE 24

static bool grants(const TemplateEntry *entry, const Wish *wish) {
    if (wish->columns != 0 && (entry->columns != wish->columns || entry->rows != wish->rows)) {
        return false;
    }
    for (int i = 0; i < wish->need_count; i++) {
        const Need *need = &wish->needs[i];
        if (!(need->ports & (need->way_in ? entry->ways_in : ~0U) &
              (need->way_out ? entry->ways_out : ~0U))) {
            return false;
        }
    }
    return true;
}

bool catalog_pick(const FloorPlan *plan, const Wish *wish, TemplateEntry *entry) {
    // Primes too large to divide a shelf's length, so each visits every entry once.
    static const uint16_t strides[] = {2053, 2207, 2399, 2593, 2803, 3001, 3299, 3571};
    const int shelf = shelf_number(plan->spec.chapter, wish->role, wish->columns * wish->rows != 1);
    uint32_t bounds[2];
    rom_read(ROM_ROOMS, (uint32_t)shelf * sizeof bounds[0], bounds, sizeof bounds);
    const int count = (int)((bounds[1] - bounds[0]) / sizeof *entry);
    const int first = random_range(0, count);
    const int stride = strides[random_range(0, COUNT_OF(strides))];

    bool found = false;
    for (int i = 0, end = count; i < end; i++) {
        TemplateEntry candidate;
        const uint32_t index = (uint32_t)((first + i * stride) % count);
        rom_read(ROM_ROOMS, bounds[0] + index * (uint32_t)sizeof candidate, &candidate,
                 sizeof candidate);
        if (!grants(&candidate, wish)) {
            continue;
        }
        const bool fresh =
            !(plan->designs_used[candidate.design / 8] >> (candidate.design % 8) & 1);
        if (fresh || !found) {
            *entry = candidate;
            found = true;
            end = fresh ? i : int_min(count, i + PATIENCE);
        }
    }
    return found;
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
