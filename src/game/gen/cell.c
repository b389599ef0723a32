#include "game/gen/cell.h"

#include "game/gen/catalog.h"
#include "game/gen/dice.h"
#include "game/gen/seal.h"

#define ROOM_SEED_STEP 0x9E3779B9U

_Static_assert(CELL_MAX_RUN == 2 * sizeof(uint64_t), "a run is stamped with two stores");

static const uint8_t *stamp_runs(Tile *tiles, const uint8_t *code) {
    for (const Tile *end = tiles + CELL_TILES; tiles < end;) {
        const size_t length = *code++;
        if (length < CELL_RUN) {
            bytes_copy(tiles, code, CELL_MAX_RUN);
            code += length;
            tiles += length;
        } else {
            const uint64_t eight = *code++ * UINT64_C(0x0101010101010101);
            bytes_copy(tiles, &eight, sizeof eight);
            bytes_copy(tiles + sizeof eight, &eight, sizeof eight);
            tiles += length - CELL_RUN;
        }
    }
    return code;
}

// A choice may span cells, so it goes by its room's seed and not the cell's.
static inline uint32_t option_of(uint32_t room_seed, int choice, uint32_t option_count) {
    return (hash_mix(room_seed, (uint32_t)choice) >> 16) * option_count >> 16;
}

static const uint8_t *toss_coins(Tile *tiles, const uint8_t *code, uint32_t room_seed) {
    for (int left = *code++; left > 0; left--) {
        const size_t count = code[1];
        const uint8_t *places = code + 2;
        const uint8_t *side = places + count * (1 + option_of(room_seed, code[0], 2));
        for (size_t i = 0; i < count; i++) {
            tiles[places[i]] = side[i];
        }
        code = places + 3 * count;
    }
    return code;
}

// Where a cell's slots are.
typedef struct {
    uint8_t places[CELL_TILES];
    size_t count;
} SlotList;

_Static_assert(PATCH_WIDTH == sizeof(uint64_t), "a row of a patch is laid with one store");

static void lay_block(Tile *tiles, const Patch *patch, const uint8_t *record, SlotList *slots) {
    const uint64_t beyond = ~UINT64_C(0) << 8 << 8 * (patch->width - 1); // little-endian
    Tile *row = tiles + patch->place;
    for (int left = patch->height; left > 0; left--, row += CELL_WIDTH, record += PATCH_WIDTH) {
        uint64_t old;
        uint64_t fresh;
        bytes_copy(&old, row, sizeof old);
        bytes_copy(&fresh, record, sizeof fresh);
        fresh |= old & beyond;
        bytes_copy(row, &fresh, sizeof fresh);
    }
    for (size_t i = record[0]; i > 0; i--) {
        slots->places[slots->count++] = (uint8_t)(patch->place + record[i]);
    }
}

static uint32_t pick_block(const Patch *patch, uint32_t room_seed, bool tempts) {
    const uint32_t plain_count = patch->option_count - patch->prize_count;
    return tempts && patch->may_tempt
               ? plain_count + option_of(room_seed, patch->choice, patch->prize_count)
               : option_of(room_seed, patch->choice, plain_count);
}

static const uint8_t *fill_sockets(Tile *tiles, const uint8_t *code, uint32_t room_seed,
                                   bool tempts, SlotList *slots) {
    for (int left = *code++; left > 0; left--) {
        Patch patch;
        bytes_copy(&patch, code, sizeof patch);
        code += sizeof patch;
        uint8_t record[PATCH_MAX_RECORD_BYTES];
        catalog_block(&patch, code[pick_block(&patch, room_seed, tempts)], record);
        lay_block(tiles, &patch, record, slots);
        code += patch.option_count;
    }
    return code;
}

#define CERTAIN 128
#define PERCENT(percent) (((percent) * CERTAIN + 50) / 100)

// The chance, out of CERTAIN, that each slot up to the chest is filled. The rest always are.
typedef struct {
    uint8_t of[TILE_SLOT_CHEST - TILE_FIRST_SLOT + 1];
} Odds;

static Odds odds_in(const Room *room, int crowd) {
    const bool rich = room->role == ROLE_TREASURE || room->role == ROLE_SECRET;
    const int usual = room->role == ROLE_NEST ? CERTAIN : crowd + PERCENT(4) * room->heat;
    const uint8_t creature = room->heat == 0 ? 0 : (uint8_t)usual;
    const uint8_t trap = room->heat == 0 ? 0 : (uint8_t)(PERCENT(30) + PERCENT(7) * room->heat);
    const uint8_t treasure =
        room->sealed ? PERCENT(30) : (uint8_t)(PERCENT(45) + PERCENT(2) * room->heat);
    const uint8_t chest = rich || room->role == ROLE_VAULT ? PERCENT(70) : PERCENT(25);
    return (Odds){{
#define SLOT(name) [TILE_SLOT_##name - TILE_FIRST_SLOT]
        SLOT(DART_LEFT) = trap,
        SLOT(DART_RIGHT) = trap,
        SLOT(WALKER) = creature,
        SLOT(FLYER) = creature,
        SLOT(TREASURE) = rich ? PERCENT(90) : treasure,
        SLOT(LOOSE) = PERCENT(60),
        SLOT(CHEST) = room->role == ROLE_SHOP ? CERTAIN : chest,
    }};
}

static void roll_slots(Tile *tiles, const SlotList *slots, const Room *room, int crowd) {
    const Odds odds = odds_in(room, crowd);
    const unsigned rolled = role_is_whole_floor(room->role) ? 0 : sizeof odds.of;
    uint32_t luck = 0; // one random number gives seven bits for each of four slots
    for (size_t i = 0, count = slots->count; i < count; i++, luck >>= 8) {
        Tile *tile = &tiles[slots->places[i]];
        const TileKind slot = tile_kind(*tile);
        const unsigned index = (unsigned)slot - TILE_FIRST_SLOT;
        if (i % 4 == 0) {
            luck = (uint32_t)random_range(0, INT32_MAX);
        }
        if (index < rolled && luck % CERTAIN >= odds.of[index]) {
            *tile = (Tile)(TILE_AIR | (*tile & TILE_LIQUID));
        } else if (slot == TILE_SLOT_DART_LEFT) {
            tile[1] = TILE_DART_LEFT;
        } else if (slot == TILE_SLOT_DART_RIGHT) {
            tile[-1] = TILE_DART_RIGHT;
        }
    }
}

// Seals the two lanes of one side of a cell, by the lowest two bits of `sealed`.
static inline void seal_side(Tile *tiles, Side side, PortSet sealed) {
    if (sealed & 1) {
        seal_port(tiles, CELL_WIDTH, side, 0);
    }
    if (sealed & 2) {
        seal_port(tiles, CELL_WIDTH, side, 1);
    }
}

static void seal_ports(Tile *tiles, const Room *room, int column, int row) {
    const PortSet sealed = (room->ways_in | room->ways_out) & ~room->open;
    const int columns = room->columns;
    const int rows = room->rows;
    if (row == 0) {
        seal_side(tiles, SIDE_TOP, sealed >> (port_first(columns, rows, SIDE_TOP) + 2 * column));
    }
    if (row == rows - 1) {
        seal_side(tiles, SIDE_BOTTOM,
                  sealed >> (port_first(columns, rows, SIDE_BOTTOM) + 2 * column));
    }
    if (column == 0) {
        seal_side(tiles, SIDE_LEFT, sealed >> (port_first(columns, rows, SIDE_LEFT) + 2 * row));
    }
    if (column == columns - 1) {
        seal_side(tiles, SIDE_RIGHT, sealed >> (port_first(columns, rows, SIDE_RIGHT) + 2 * row));
    }
}

static void put_spot(Tile *tiles, const Room *room, int column, int row) {
    const TemplateHead head = catalog_head(room);
    if (head.spot_x / CELL_WIDTH == column && head.spot_y / CELL_HEIGHT == row) {
        tiles[head.spot_y % CELL_HEIGHT * CELL_WIDTH + head.spot_x % CELL_WIDTH] = room->spot;
    }
}

void cell_paint(Cell *cell, const FloorPlan *plan, int column, int row) {
    const int index = plan_room_at(plan, column, row);
    const Room *room = &plan->rooms[index];
    const int inner_column = column - room->x;
    const int inner_row = row - room->y;
    uint8_t bytes[CELL_MAX_BYTES];
    catalog_cell(room, inner_row * room->columns + inner_column, bytes);

    const uint8_t *code = stamp_runs(cell->tiles, bytes);
    seal_ports(cell->tiles, room, inner_column, inner_row);
    const uint32_t room_seed = plan->seed + (uint32_t)index * ROOM_SEED_STEP;
    SlotList slots;
    slots.count = 0;
    code = toss_coins(cell->tiles, code, room_seed);
    code = fill_sockets(cell->tiles, code, room_seed, room->tempts, &slots);
    for (size_t i = code[0]; i > 0; i--) {
        slots.places[slots.count++] = code[i];
    }
    dice_seed(plan->seed, DICE_SLOTS, row << 8 | column);
    roll_slots(cell->tiles, &slots, room, plan->spec.crowd);
    if (room->spot != TILE_AIR) {
        put_spot(cell->tiles, room, inner_column, inner_row);
    }
}
