#include "game/gen/cell.h"

#include "game/gen/catalog.h"
#include "game/gen/dice.h"
#include "game/gen/seal.h"

_Static_assert(CELL_MAX_RUN == sizeof(uint64_t), "a run is stamped with one store");

static const uint8_t *stamp_runs(Tile *tiles, const uint8_t *code) {
    for (const Tile *end = tiles + CELL_TILES; tiles < end; code += 2) {
        const size_t length = code[0];
        const uint64_t eight = code[1] * UINT64_C(0x0101010101010101);
        bytes_copy(tiles, &eight, sizeof eight);
        tiles += length;
    }
    return code;
}

// A choice may span cells, so its dice are seeded by the room and not the cell.
static const uint8_t *patch_choices(Tile *tiles, const uint8_t *code, uint32_t seed, int room) {
    for (int left = *code++; left > 0; left--) {
        const int option_count = code[1];
        const int count = code[2];
        const uint8_t *places = code + 3;
        dice_seed(seed, DICE_CHOICE, room << 8 | code[0]);
        const uint8_t *option = places + count * (1 + random_range(0, option_count));
        for (int i = 0; i < count; i++) {
            tiles[places[i]] = option[i];
        }
        code = places + count * (1 + option_count);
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
    const uint8_t creature = room->heat == 0 ? 0 : (uint8_t)(crowd + PERCENT(4) * room->heat);
    const uint8_t trap = room->heat == 0 ? 0 : (uint8_t)(PERCENT(30) + PERCENT(7) * room->heat);
    const uint8_t chest = rich ? PERCENT(70) : PERCENT(25);
    return (Odds){{
#define SLOT(name) [TILE_SLOT_##name - TILE_FIRST_SLOT]
        SLOT(DART_LEFT) = trap,
        SLOT(DART_RIGHT) = trap,
        SLOT(WALKER) = creature,
        SLOT(FLYER) = creature,
        SLOT(TREASURE) = rich ? PERCENT(90) : (uint8_t)(PERCENT(39) + PERCENT(2) * room->heat),
        SLOT(LOOSE) = PERCENT(60),
        SLOT(CHEST) = room->role == ROLE_SHOP ? CERTAIN : chest,
    }};
}

static void roll_slots(Tile *tiles, const uint8_t *code, const Room *room, int crowd) {
    const Odds odds = odds_in(room, crowd);
    const unsigned rolled = role_is_whole_floor(room->role) ? 0 : sizeof odds.of;
    uint32_t luck = 0; // one random number gives seven bits for each of four slots
    for (int i = 0, count = code[0]; i < count; i++, luck >>= 8) {
        Tile *tile = &tiles[code[1 + i]];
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
    code = patch_choices(cell->tiles, code, plan->seed, index);
    dice_seed(plan->seed, DICE_SLOTS, row << 8 | column);
    roll_slots(cell->tiles, code, room, plan->spec.crowd);
    seal_ports(cell->tiles, room, inner_column, inner_row);
    if (room->spot != TILE_AIR) {
        put_spot(cell->tiles, room, inner_column, inner_row);
    }
}
