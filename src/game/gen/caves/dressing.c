// Turns a carving's bits into tiles, and scatters slots by the plan's heat map.
#include "engine/hash.h"
#include "game/gen/caves/carving.h"
#include "game/gen/caves/caves.h"

// Each place has one roll. Odds are out of ROLLS, for each tile of floor or roof. Slots take the
// lowest rolls and ornaments the highest, so that neither moves when the other's odds change.
#define ROLLS 1024
#define LOOSE_ODDS 34
#define GROUND_ORNAMENT_ODDS 190
#define ROOF_ORNAMENT_ODDS 224
#define GROUND_TREASURE_ODDS 16 // and more where there is danger
#define PLANK_TREASURE_ODDS 60
#define POCKET_CHEST_ODDS 12
#define POCKET_TREASURE_ODDS 228
#define POCKET_ORNAMENT_ODDS 260
#define PILLAR_ODDS 180 // in one column of every PILLAR_SPACING, on average
#define PILLAR_SPACING 4

// One column of the chunk.
typedef struct {
    const FloorPlan *plan;
    int x;
    int last_row; // of the floor: the one that a Column's lowest bit stands for
    Tile *tiles;  // from the chunk's top row
    int top;
} ChunkColumn;

static int roll_at(const FloorPlan *plan, int x, int y) {
    return (int)(hash_place(~plan->seed, x, y) / (UINT32_MAX / ROLLS + 1));
}

static int walker_odds(const FloorPlan *plan, int x, int y) {
    // Twice as high on the deepest floors.
    return caves_heat_at(plan, x, y) * (CAVES_MAX_DEPTH + caves_depth(plan)) * 3 / 4;
}

static Tile on_ground(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    if (roll >= ROLLS - LOOSE_ODDS - GROUND_ORNAMENT_ODDS) {
        return roll >= ROLLS - LOOSE_ODDS ? TILE_SLOT_LOOSE : TILE_DECOR;
    }
    const int danger = walker_odds(plan, x, y);
    if (roll < danger) {
        return TILE_SLOT_WALKER;
    }
    return roll < danger + danger / 2 + GROUND_TREASURE_ODDS ? TILE_SLOT_TREASURE : TILE_AIR;
}

static Tile on_plank(const FloorPlan *plan, int x, int y) {
    return roll_at(plan, x, y) < PLANK_TREASURE_ODDS ? TILE_SLOT_TREASURE : TILE_AIR;
}

static Tile under_roof(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    if (roll >= ROLLS / 16) { // too high for a flyer at any heat, which saves looking that up
        return roll >= ROLLS - ROOF_ORNAMENT_ODDS ? TILE_DECOR : TILE_AIR;
    }
    return roll < walker_odds(plan, x, y) / 4 ? TILE_SLOT_FLYER : TILE_AIR;
}

static Tile in_pocket(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    if (roll < POCKET_CHEST_ODDS + POCKET_TREASURE_ODDS) {
        return roll < POCKET_CHEST_ODDS ? TILE_SLOT_CHEST : TILE_SLOT_TREASURE;
    }
    const int rest = roll - POCKET_CHEST_ODDS - POCKET_TREASURE_ODDS;
    return rest < POCKET_ORNAMENT_ODDS ? TILE_DECOR : TILE_AIR;
}

static inline int lowest_row(ChunkColumn column, Column rows) {
    return column.last_row - __builtin_ctzll(rows);
}

static inline Tile *lowest_tile(ChunkColumn column, Column rows) {
    return &column.tiles[(lowest_row(column, rows) - column.top) * CHUNK_SIDE];
}

// A tile that is still rock has had nothing laid in it, and only those are changed.
static inline void lay(ChunkColumn column, Column where, Tile tile) {
    for (; where; where &= where - 1) {
        Tile *at = lowest_tile(column, where);
        if (*at == TILE_ROCK) {
            *at = tile;
        }
    }
}

static inline void scatter(ChunkColumn column, Column where,
                           Tile (*pick)(const FloorPlan *, int, int)) {
    for (; where; where &= where - 1) {
        Tile *at = lowest_tile(column, where);
        if (*at == TILE_ROCK) {
            *at = pick(column.plan, column.x, lowest_row(column, where));
        }
    }
}

// Where the ground steps up by one toward `high`, and does not fall away sheer toward `low`.
static Column slopes(Column ground, Column low, Column high) {
    return ground & ~high & high >> 1 & low & ~(low << 1 & low << 2);
}

// Clears the way for planks. A ladder can be stood on where it meets one; water stays water.
static void clear_decks(ChunkColumn column, Column planks) {
    for (; planks; planks &= planks - 1) {
        Tile *at = lowest_tile(column, planks);
        if (!(*at & TILE_WATER)) {
            *at = *at == TILE_LADDER ? TILE_LADDER_TOP : TILE_ROCK;
        }
    }
}

// A pit that another passage has undercut loses its spikes.
static void clear_spikes(ChunkColumn column, Column over_planks) {
    for (; over_planks; over_planks &= over_planks - 1) {
        Tile *at = lowest_tile(column, over_planks);
        if (*at == TILE_SPIKES) {
            *at = TILE_ROCK;
        }
    }
}

// Columns of stone in the background, from a floor line to the roof.
static Column pillars(ChunkColumn column, Column open, Column decks, Column reach) {
    if (hash_mix(column.plan->seed, (uint32_t)column.x) % PILLAR_SPACING != 0) {
        return 0;
    }
    Column feet = 0;
    for (Column left = decks & ~open; left; left &= left - 1) {
        const bool stands = roll_at(column.plan, column.x, lowest_row(column, left)) < PILLAR_ODDS;
        feet |= stands ? (left & -left) << 1 : 0;
    }
    return column_flood(feet & open & reach, open & reach & ~decks);
}

void carve_dressing(Carving *carving) {
    const Box chunk = carving->chunk;
    const Column rows = carving_rows(carving, chunk.top, chunk.bottom);
    for (int i = MARGIN; i < MARGIN + CHUNK_SIDE; i++) {
        const ChunkColumn column = {.plan = carving->plan,
                                    .x = chunk.left + i - MARGIN,
                                    .last_row = carving->window.bottom - 1,
                                    .tiles = &carving->tiles[i - MARGIN],
                                    .top = chunk.top};
        const Column open = carving->open[i];
        const Column left = carving->open[i - 1];
        const Column right = carving->open[i + 1];
        const Column pocket = carving->air[i];
        const Column ground = open & ~(open << 1) & rows;
        const Column planks = carving->decks[i] & open;
        clear_decks(column, planks & rows);
        clear_spikes(column, planks << 1 & rows);
        lay(column, slopes(ground, left, right), TILE_SLOPE_RIGHT);
        lay(column, slopes(ground, right, left), TILE_SLOPE_LEFT);
        lay(column, planks & rows, TILE_PLANK);
        lay(column, pillars(column, open, carving->decks[i], carving->reach[i]) & rows, TILE_PROP);
        scatter(column, ground, on_ground);
        scatter(column, planks << 1 & open & rows, on_plank);
        scatter(column, open & ~(open >> 1) & rows, under_roof);
        scatter(column, pocket & ~(pocket << 1) & rows, in_pocket);
        lay(column, (open | pocket) & rows, TILE_AIR);
    }
}
