#include "tools/arenas/finish.h"

#include "tools/arenas/routes.h"

#define IDOL_BEST_ROW 9
#define STARTS_LEAST_APART 7
#define STARTS_MOST_COLUMN 10 // so that twins are well apart too
#define STARTS_CLEAR_TILES 3  // of creatures and traps

static int tiles_apart(VersusSpot a, VersusSpot b) {
    return int_abs(a.x - b.x) + int_abs(a.y - b.y);
}

static bool is_dry(const VersusArena *arena, VersusSpot spot) {
    return !(arena->tiles[spot.y][spot.x] & TILE_LIQUID);
}

// The dry tiles of the ledges in the left half.
static GArray *list_spots(const VersusArena *arena) {
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(VersusSpot));
    for (int i = 0; i < arena->map.ledge_count; i += 2) {
        const Ledge *ledge = &arena->map.ledges[i];
        for (VersusSpot spot = {ledge->left, ledge->row}; spot.x <= ledge->right; spot.x++) {
            if (is_dry(arena, spot)) {
                g_array_append_val(spots, spot);
            }
        }
    }
    return spots;
}

static bool place_idol(VersusMap *map, const GArray *spots) {
    for (guint i = 0; i < spots->len; i++) {
        const VersusSpot spot = g_array_index(spots, VersusSpot, i);
        if (spot.x == VERSUS_HALF_WIDTH - 1 &&
            (map->idol_row == 0 ||
             int_abs(spot.y - IDOL_BEST_ROW) < int_abs(map->idol_row - IDOL_BEST_ROW))) {
            map->idol_row = spot.y;
        }
    }
    return map->idol_row != 0;
}

// A start that is nearer than its ledge's middle to where the way leaves that ledge has a head
// start.
static int ticks_to_idol(const VersusArena *arena, const TravelTimes *times, VersusSpot spot) {
    const VersusMap *map = &arena->map;
    const int from = versus_ledge_near(map, spot.x, spot.y);
    const int to = versus_ledge_near(map, VERSUS_HALF_WIDTH - 1, map->idol_row);
    const Ledge *ledge = &map->ledges[from];
    const int leaves = from == to ? ledge_middle(ledge)
                                  : ledge->left + arena->routes[from][to] % (1 << STEP_TILE_BITS);
    return times->ticks[from][to] +
           TICKS_TO_RUN_A_TILE * (int_abs(spot.x - leaves) - int_abs(ledge_middle(ledge) - leaves));
}

// Of the fair pairs, the one that is farthest apart and from the idol.
static bool place_starts(VersusArena *arena, const TravelTimes *times, const GArray *spots) {
    int most = 0;
    for (guint i = 0; i < spots->len; i++) {
        for (guint j = 0; j < i; j++) {
            const VersusSpot a = g_array_index(spots, VersusSpot, i);
            const VersusSpot b = g_array_index(spots, VersusSpot, j);
            const int ticks = ticks_to_idol(arena, times, a);
            const int merit = ticks + TICKS_TO_RUN_A_TILE * tiles_apart(a, b);
            if (merit > most && int_max(a.x, b.x) <= STARTS_MOST_COLUMN &&
                tiles_apart(a, b) >= STARTS_LEAST_APART &&
                int_abs(ticks - ticks_to_idol(arena, times, b)) <= FAIR_WITHIN_TICKS) {
                arena->map.starts[0] = a;
                arena->map.starts[1] = b;
                most = merit;
            }
        }
    }
    return most > 0;
}

// As far as can be from both starts alike.
static void place_crate(VersusMap *map, const GArray *spots) {
    int most = INT32_MIN;
    for (guint i = 0; i < spots->len; i++) {
        const VersusSpot spot = g_array_index(spots, VersusSpot, i);
        const int first = tiles_apart(spot, map->starts[0]);
        const int second = tiles_apart(spot, map->starts[1]);
        const int merit = int_min(first, second) - 2 * int_abs(first - second);
        if (merit > most && spot.x < VERSUS_HALF_WIDTH - 2) {
            map->crate = spot;
            most = merit;
        }
    }
}

static void clear_round_starts(VersusArena *arena) {
    for (VersusSpot spot = {0}; spot.y < VERSUS_HEIGHT; spot.y++) {
        for (spot.x = 0; spot.x < VERSUS_HALF_WIDTH; spot.x++) {
            Tile *tile = &arena->tiles[spot.y][spot.x];
            const int nearest = int_min(tiles_apart(spot, arena->map.starts[0]),
                                        tiles_apart(spot, arena->map.starts[1]));
            if (tile_is_slot(*tile) && nearest <= STARTS_CLEAR_TILES) {
                *tile = TILE_AIR;
            }
        }
    }
}

static bool check_routes(const VersusMap *map, const TravelTimes *times, const char *path,
                         GError **error) {
    for (int i = 0; i < map->ledge_count * map->ledge_count; i++) {
        const Ledge *from = &map->ledges[i / map->ledge_count];
        const Ledge *to = &map->ledges[i % map->ledge_count];
        if (times->ticks[i / map->ledge_count][i % map->ledge_count] >= NO_WAY) {
            return problem(
                error, path, 0, 0,
                "a computer player finds no way from row %d, column %d to row %d, column %d",
                from->row + 1, versus_folded(from->left) + 1, to->row + 1,
                versus_folded(to->left) + 1);
        }
    }
    return true;
}

static bool prove(Prover *prover, const VersusMap *map, const char *path, GError **error) {
    const VersusSpot goals[] = {
        map->starts[0], map->starts[1], {VERSUS_HALF_WIDTH - 1, map->idol_row}};
    prover_enter(prover, goals[0].x, goals[0].y);
    for (int i = 0; i < 2 * COUNT_OF(goals); i++) {
        const int x = i % 2 ? versus_mirrored(goals[i / 2].x) : goals[i / 2].x;
        const int y = goals[i / 2].y;
        Place stuck;
        if (!prover_all_reach(prover, (Box){0, 0, VERSUS_WIDTH, VERSUS_HEIGHT},
                              (Box){x, y, x + 1, y + 1}, &stuck)) {
            return problem(error, path, 0, 0, "a player could be stuck at row %d, column %d",
                           stuck.y + 1, versus_folded(stuck.x) + 1);
        }
    }
    return true;
}

static bool finish_with(Prover *prover, VersusArena *arena, const char *path, GError **error) {
    if (!routes_find_ledges(arena, prover_terrain(prover))) {
        return problem(error, path, 0, 0, "each half may have %d ledges, of up to %d tiles",
                       MAX_LEDGES / 2, LEDGE_MAX_TILES);
    }
    g_autoptr(GArray) spots = list_spots(arena);
    if (!place_idol(&arena->map, spots)) {
        return problem(error, path, 0, 0, "the idol needs dry ground in the last column");
    }
    TravelTimes times;
    routes_make(arena, prover_terrain(prover), &times);
    if (!check_routes(&arena->map, &times, path, error)) {
        return false;
    }
    if (!place_starts(arena, &times, spots)) {
        return problem(error, path, 0, 0, "no two starts are far apart and equally near the idol");
    }
    place_crate(&arena->map, spots);
    clear_round_starts(arena);
    return prove(prover, &arena->map, path, error);
}

bool arena_finish(VersusArena *arena, const char *path, GError **error) {
    Tile tiles[VERSUS_HEIGHT * VERSUS_WIDTH];
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        tiles[i] = arena->tiles[i / VERSUS_WIDTH][versus_folded(i % VERSUS_WIDTH)];
    }
    Prover *prover = prover_new(VERSUS_WIDTH, VERSUS_HEIGHT);
    prover_set_tiles(prover, tiles);
    const bool finished = finish_with(prover, arena, path, error);
    prover_free(prover);
    return finished;
}
