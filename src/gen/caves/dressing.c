// Turns a carving's bits into tiles, and scatters slots by the plan's heat map.
#include "core/hash.h"
#include "gen/caves/carving.h"
#include "gen/caves/caves.h"

// A screen, in tiles. Nothing hostile starts this near the entrance.
#define SAFE_X 30
#define SAFE_Y 17

// Odds are in 1,024ths, for each tile of floor or roof.
static int creature_odds(const FloorPlan *plan, int x, int y) {
    if (int_abs(x - plan->entrance_x) <= SAFE_X && int_abs(y - plan->entrance_y) <= SAFE_Y) {
        return 0;
    }
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    return (room == NO_ROOM ? plan->spec.peak : plan->rooms[room].heat) * (10 + caves_depth(plan)) /
           2;
}

static int roll_at(const FloorPlan *plan, int x, int y) {
    return (int)(hash_place(~plan->seed, x, y) >> 22);
}

static Tile on_ground(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    if (roll >= 256) {
        return roll >= 850 ? TILE_DECOR : TILE_AIR;
    }
    const int danger = creature_odds(plan, x, y);
    if (roll < danger) {
        return TILE_SLOT_WALKER;
    }
    // Treasure follows danger.
    return roll < 2 * danger + 16 ? TILE_SLOT_TREASURE : roll >= 226 ? TILE_SLOT_LOOSE : TILE_AIR;
}

static Tile under_roof(const FloorPlan *plan, int x, int y) {
    const int roll = roll_at(plan, x, y);
    if (roll >= 64) {
        return roll >= 800 ? TILE_DECOR : TILE_AIR;
    }
    return roll < creature_odds(plan, x, y) / 3 ? TILE_SLOT_FLYER : TILE_AIR;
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

// A ladder can be stood on where it meets a floor line, and spikes need rock under them.
static void mend(const Carving *carving, int x, Column decks, Column ground) {
    for (Column left = decks; left; left &= left - 1) {
        Tile *at = carving_tile(carving, x, carving_lowest_row(carving, left));
        *at = *at == TILE_LADDER ? TILE_LADDER_TOP : *at & TILE_WATER ? *at : TILE_ROCK;
    }
    for (Column left = ground; left; left &= left - 1) {
        Tile *at = carving_tile(carving, x, carving_lowest_row(carving, left));
        *at = *at == TILE_SPIKES ? TILE_ROCK : *at;
    }
}

void carve_dressing(Carving *carving) {
    const Column rows = carving_rows(carving, carving->chunk.top, carving->chunk.bottom);
    for (int x = carving->chunk.left; x < carving->chunk.right; x++) {
        const int i = x - carving->window.left;
        const Column open = carving->open[i];
        const Column pocket = carving->air[i];
        const Column ground = open & ~(open << 1) & rows;
        const Column decks = carving->decks[i] & open;
        const Column planks = decks & rows;
        mend(carving, x, planks, decks << 1 & open & rows);
        lay(carving, x, slopes(ground, carving->open[i - 1], carving->open[i + 1]),
            TILE_SLOPE_RIGHT);
        lay(carving, x, slopes(ground, carving->open[i + 1], carving->open[i - 1]),
            TILE_SLOPE_LEFT);
        lay(carving, x, planks, TILE_PLANK);
        scatter(carving, x, ground, on_ground);
        scatter(carving, x, open & ~(open >> 1) & rows, under_roof);
        scatter(carving, x, pocket & ~(pocket << 1) & rows, in_pocket);
        lay(carving, x, (open | pocket) & rows, TILE_AIR);
    }
}
