#include "gen/cell.h"

#include "gen/catalog.h"
#include "gen/dice.h"

static const uint8_t *stamp_runs(Tile *tiles, const uint8_t *code) {
    for (const Tile *end = tiles + CELL_TILES; tiles < end; code += 2) {
        const uint64_t eight = code[1] * UINT64_C(0x0101010101010101);
        bytes_copy(tiles, &eight, sizeof eight);
        bytes_copy(tiles + sizeof eight, &eight, sizeof eight);
        tiles += code[0];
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

// The chance, in percent, that a slot is filled.
static int slot_odds(TileKind slot, const Room *room) {
    const bool hoard = room->role == ROLE_TREASURE || room->role == ROLE_SECRET;
    if (room->role >= ROLE_TUTORIAL) {
        return 100;
    }
    switch (slot) {
    case TILE_SLOT_WALKER:
    case TILE_SLOT_FLYER:
        return room->heat == 0 ? 0 : 10 + 6 * room->heat;
    case TILE_SLOT_DART_LEFT:
    case TILE_SLOT_DART_RIGHT:
        return room->heat == 0 ? 0 : 30 + 7 * room->heat;
    case TILE_SLOT_TREASURE:
        return hoard ? 90 : 40 + 2 * room->heat;
    case TILE_SLOT_LOOSE:
        return 60;
    case TILE_SLOT_CHEST:
        return hoard ? 70 : 25;
    default:
        return 100;
    }
}

static void thin_slots(Tile *tiles, const uint8_t *code, const Room *room) {
    for (int i = 1; i <= code[0]; i++) {
        Tile *tile = &tiles[code[i]];
        const TileKind slot = tile_kind(*tile);
        if (!dice_chance(slot_odds(slot, room))) {
            *tile = (Tile)(TILE_AIR | (*tile & TILE_LIQUID));
        } else if (slot == TILE_SLOT_DART_LEFT) {
            tile[1] = TILE_DART_LEFT;
        } else if (slot == TILE_SLOT_DART_RIGHT) {
            tile[-1] = TILE_DART_RIGHT;
        }
    }
}

static void seal_ports(Tile *tiles, const Room *room, int column, int row) {
    const PortSet sealed = (room->ways_in | room->ways_out) & ~room->open;
    for (PortSet left = sealed; left; left &= left - 1) {
        const Port port = port_numbered(room->columns, room->rows, __builtin_ctz(left));
        if (port.column == column && port.row == row) {
            const Box lane = port_tiles(port.side, port.lane);
            const int stride = port.side < SIDE_LEFT ? 1 : CELL_WIDTH;
            const int last = (lane.bottom - 1) * CELL_WIDTH + lane.right - 1;
            for (int at = lane.top * CELL_WIDTH + lane.left; at <= last; at += stride) {
                tiles[at] = TILE_ROCK;
            }
        }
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
    thin_slots(cell->tiles, code, room);
    seal_ports(cell->tiles, room, inner_column, inner_row);
    if (room->spot != TILE_AIR) {
        put_spot(cell->tiles, room, inner_column, inner_row);
    }
}
