// Turns a carving's bits into tiles, and scatters slots by the plan's heat map.
#include "core/hash.h"
#include "gen/caves/carving.h"
#include "gen/caves/caves.h"

// Odds are in 1,024ths, for each tile of floor or roof.
static int creature_odds(const FloorPlan *plan, int x, int y) {
    if (box_contains(caves_safe_zone(plan), x, y)) {
        return 0;
    }
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    const int heat = room == NO_ROOM ? plan->spec.peak : plan->rooms[room].heat;
    return heat * (12 + caves_depth(plan)) * 3 / 4;
}

static int roll_at(const FloorPlan *plan, int x, int y) {
    return (int)(hash_place(~plan->seed, x, y) >> 22);
}

static Tile on_ground(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    if (roll >= 512) {
        return roll >= 990 ? TILE_SLOT_LOOSE : roll >= 800 ? TILE_DECOR : TILE_AIR;
    }
    const int danger = creature_odds(plan, x, y);
    if (roll < danger) {
        return TILE_SLOT_WALKER;
    }
    // Treasure follows danger.
    return roll < danger + danger / 2 + 16 ? TILE_SLOT_TREASURE : TILE_AIR;
}

static Tile on_plank(const FloorPlan *plan, int x, int y) {
    return roll_at(plan, x, y) < 60 ? TILE_SLOT_TREASURE : TILE_AIR;
}

static Tile under_roof(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    if (roll >= 64) {
        return roll >= 800 ? TILE_DECOR : TILE_AIR;
    }
    return roll < creature_odds(plan, x, y) / 4 ? TILE_SLOT_FLYER : TILE_AIR;
}

static Tile in_pocket(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    return roll < 12    ? TILE_SLOT_CHEST
           : roll < 240 ? TILE_SLOT_TREASURE
           : roll < 500 ? TILE_DECOR
                        : TILE_AIR;
}

// Each of these leaves alone whatever has been laid already.
static inline void lay(const Carving *carving, int x, Column where, Tile tile) {
    for (; where; where &= where - 1) {
        Tile *at = carving_tile(carving, x, carving_lowest_row(carving, where));
        *at = *at == TILE_ROCK ? tile : *at;
    }
}

static inline void scatter(const Carving *carving, int x, Column where,
                           Tile (*pick)(const FloorPlan *, int, int)) {
    for (; where; where &= where - 1) {
        const int y = carving_lowest_row(carving, where);
        Tile *at = carving_tile(carving, x, y);
        *at = *at == TILE_ROCK ? pick(carving->plan, x, y) : *at;
    }
}

// Where the ground steps up by one toward `high`, and does not fall away sheer toward `low`.
static Column slopes(Column ground, Column low, Column high) {
    return ground & ~high & high >> 1 & low & ~(low << 1 & low << 2);
}

// Clears the way for planks. A ladder can be stood on where it meets one; water stays water.
static void clear_decks(const Carving *carving, int x, Column planks) {
    for (; planks; planks &= planks - 1) {
        Tile *at = carving_tile(carving, x, carving_lowest_row(carving, planks));
        if (!(*at & TILE_WATER)) {
            *at = *at == TILE_LADDER ? TILE_LADDER_TOP : TILE_ROCK;
        }
    }
}

// A pit that another passage has undercut loses its spikes.
static void clear_spikes(const Carving *carving, int x, Column over_planks) {
    for (; over_planks; over_planks &= over_planks - 1) {
        Tile *at = carving_tile(carving, x, carving_lowest_row(carving, over_planks));
        *at = *at == TILE_SPIKES ? TILE_ROCK : *at;
    }
}

// Columns of stone in the background, from a floor line to the roof.
static Column pillars(const Carving *carving, int x) {
    const int i = x - carving->window.left;
    if (hash_mix(carving->plan->seed, (uint32_t)x) % 4 != 0) {
        return 0;
    }
    Column feet = 0;
    for (Column left = carving->decks[i] & ~carving->open[i]; left; left &= left - 1) {
        const int y = carving_lowest_row(carving, left);
        feet |= roll_at(carving->plan, x, y) < 180 ? (left & -left) << 1 : 0;
    }
    const Column through = carving->open[i] & carving->reach[i];
    return column_flood(feet & through, through & ~carving->decks[i]);
}

void carve_dressing(Carving *carving) {
    const Column rows = carving_rows(carving, carving->chunk.top, carving->chunk.bottom);
    for (int x = carving->chunk.left; x < carving->chunk.right; x++) {
        const int i = x - carving->window.left;
        const Column *open = &carving->open[i];
        const Column pocket = carving->air[i];
        const Column ground = *open & ~(*open << 1) & rows;
        const Column planks = carving->decks[i] & *open;
        clear_decks(carving, x, planks & rows);
        clear_spikes(carving, x, planks << 1 & rows);
        lay(carving, x, slopes(ground, open[-1], open[1]), TILE_SLOPE_RIGHT);
        lay(carving, x, slopes(ground, open[1], open[-1]), TILE_SLOPE_LEFT);
        lay(carving, x, planks & rows, TILE_PLANK);
        lay(carving, x, pillars(carving, x) & rows, TILE_PROP);
        scatter(carving, x, ground, on_ground);
        scatter(carving, x, planks << 1 & *open & rows, on_plank);
        scatter(carving, x, *open & ~(*open >> 1) & rows, under_roof);
        scatter(carving, x, pocket & ~(pocket << 1) & rows, in_pocket);
        lay(carving, x, (*open | pocket) & rows, TILE_AIR);
    }
}
