// What wakes in a slot that has nothing under it, in the sinkhole's tall rooms. Treasure there is
// gold leaf. A walker's slot holds something that floats, or else a wire in a gap three tiles wide
// and an awlbill against a wall.
#include "content/define.h"
#include "engine/hash.h"
#include "game/gen/cell.h"

#define LEAST_ROWS 3
#define SALT 0x41495221U

// Of the slots that suit each. Windbags have the rest.
#define AWLBILL_PERCENT 35
#define WIRE_PERCENT 45
#define THISTLE_PERCENT 12
#define WHIRL_PERCENT 14

// Tiles as the plan has them, since what a slot holds may not depend on what has been dug.
typedef struct {
    const FloorPlan *plan;
    int column, row; // of the cell that has been painted
    Cell cell;
} PlannedTiles;

// The tile must be in a room.
static unsigned layers_at(PlannedTiles *tiles, int x, int y) {
    if (x / CELL_WIDTH != tiles->column || y / CELL_HEIGHT != tiles->row) {
        tiles->column = x / CELL_WIDTH;
        tiles->row = y / CELL_HEIGHT;
        cell_paint(&tiles->cell, tiles->plan, tiles->column, tiles->row);
    }
    return tile_layers(tiles->cell.tiles[y % CELL_HEIGHT * CELL_WIDTH + x % CELL_WIDTH]);
}

// A slot is never in its room's border, so the tiles beside it are in the room.
static ThingKind draw_danger(PlannedTiles *tiles, Box room, int x, int y) {
    const uint32_t luck = hash_place(tiles->plan->seed ^ SALT, x, y) % 100;
    const unsigned left = layers_at(tiles, x - 1, y);
    if ((left | layers_at(tiles, x + 1, y)) & TILE_BLOCKING) {
        return luck < AWLBILL_PERCENT ? THING_AWLBILL : THING_WINDBAG;
    }
    if (x - 2 >= room.left && x + 2 < room.right && (layers_at(tiles, x - 2, y) & TILE_SOLID) &&
        (layers_at(tiles, x + 2, y) & TILE_SOLID)) {
        return luck < WIRE_PERCENT ? THING_TAUT_WIRE : THING_WINDBAG;
    }
    if (luck < THISTLE_PERCENT) {
        return THING_THISTLEHEAD;
    }
    return luck < THISTLE_PERCENT + WHIRL_PERCENT ? THING_WHIRL : THING_WINDBAG;
}

static ThingKind fill_slot(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    const FloorPlan *plan = &game->plan;
    if (plan->spec.chapter != CHAPTER_SINKHOLE ||
        (slot != TILE_SLOT_WALKER && slot != TILE_SLOT_TREASURE)) {
        return kind;
    }
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    if (room == NO_ROOM || plan->rooms[room].rows < LEAST_ROWS) {
        return kind;
    }
    PlannedTiles tiles = {.plan = plan, .column = -1};
    if ((layers_at(&tiles, x, y) & TILE_LIQUID) || (layers_at(&tiles, x, y + 1) & TILE_SUPPORT)) {
        return kind;
    }
    if (slot == TILE_SLOT_TREASURE) {
        return THING_GOLD_LEAF;
    }
    // A floor event that has put traps in place of creatures keeps them out of the air too.
    const ThingKind danger = draw_danger(&tiles, room_tiles(&plan->rooms[room]), x, y);
    return kind_traits(danger) & ~kind_traits(kind) & TRAIT_LIVING ? THING_NONE : danger;
}

// Its name puts it after PAIRS, which would otherwise stand walkers on the air.
DEFINE_FEATURE(SINKHOLE_AIR) = {.fill_slot = fill_slot};
