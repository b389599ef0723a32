#include "tools/arenas/routes.h"

#include "game/sim/versus/state.h"

#define TAKE_OFF_TICKS 8 // to line up

static bool is_foothold(const Terrain *terrain, int x, int y) {
    Mover mover;
    return place_start((Place){x, y, REST_STANDING}, terrain, &mover) &&
           tile_kind(tilemap_at(&terrain->map, x, y)) != TILE_SPIKES;
}

static bool is_wet(const Terrain *terrain, int x, int y) {
    return tilemap_at(&terrain->map, x, y) & TILE_WATER;
}

bool routes_find_ledges(VersusArena *arena, const Terrain *terrain) {
    VersusMap *map = &arena->map;
    *map = (VersusMap){0};
    for (int y = 1; y < VERSUS_HEIGHT - 1; y++) {
        for (int x = 1; x < VERSUS_HALF_WIDTH; x++) {
            if (!is_foothold(terrain, x, y)) {
                continue;
            }
            const int left = x;
            while (x + 1 < int_min(VERSUS_HALF_WIDTH, left + LEDGE_MAX_TILES) &&
                   is_foothold(terrain, x + 1, y) &&
                   is_wet(terrain, x + 1, y) == is_wet(terrain, left, y)) {
                x++;
            }
            if (map->ledge_count == MAX_LEDGES) {
                return false;
            }
            map->ledges[map->ledge_count++] = (Ledge){(uint8_t)left, (uint8_t)x, (uint8_t)y};
            map->ledges[map->ledge_count++] =
                (Ledge){(uint8_t)versus_mirrored(x), (uint8_t)versus_mirrored(left), (uint8_t)y};
        }
    }
    return true;
}

typedef struct {
    VersusArena *arena;
    const Terrain *terrain;
    TravelTimes *times;
} Survey;

// Notes a step from a tile of one ledge to a tile of whichever ledge that is in, if any.
static void note_step(const Survey *survey, int from, int x, int move, Place end, int ticks) {
    const VersusMap *map = &survey->arena->map;
    const int to = versus_ledge_near(map, end.x, end.y);
    const Ledge *start = &map->ledges[from];
    const Ledge *landing = &map->ledges[to];
    ticks += TICKS_TO_RUN_A_TILE *
             (int_abs(x - ledge_middle(start)) + int_abs(end.x - ledge_middle(landing)));
    if (landing->row == end.y && end.x >= landing->left && end.x <= landing->right &&
        ticks < survey->times->ticks[from][to]) {
        survey->times->ticks[from][to] = ticks;
        survey->arena->routes[from][to] = (uint8_t)(move << STEP_TILE_BITS | (x - start->left));
    }
}

static void try_hop(const Survey *survey, int from, int x, int move) {
    Mover mover;
    place_start((Place){x, survey->arena->map.ledges[from].row, REST_STANDING}, survey->terrain,
                &mover);
    Hop hop = versus_hop_of(move, x);
    for (unsigned buttons = mover_hop(&hop, &mover, &survey->terrain->map); hop.kind != HOP_NONE;
         buttons = mover_hop(&hop, &mover, &survey->terrain->map)) {
        if (mover_step(&mover, survey->terrain, buttons, NULL) & MOVER_HARMED) {
            return;
        }
    }
    if (!mover_is_airborne(&mover)) {
        const Place end = {.x = tile_containing(mover.body.x),
                           .y = tile_containing(body_middle_y(&mover.body))};
        note_step(survey, from, x, move, end, hop.ticks + TAKE_OFF_TICKS);
    }
}

static void try_steps_from(const Survey *survey, int from) {
    const Ledge ledge = survey->arena->map.ledges[from];
    note_step(survey, from, ledge.left, STEP_RUN_LEFT, (Place){.x = ledge.left - 1, .y = ledge.row},
              TICKS_TO_RUN_A_TILE);
    note_step(survey, from, ledge.right, STEP_RUN_RIGHT,
              (Place){.x = ledge.right + 1, .y = ledge.row}, TICKS_TO_RUN_A_TILE);
    for (int x = ledge.left; x <= ledge.right; x++) {
        for (int move = STEP_DROP; move < STEP_MOVE_COUNT; move++) {
            try_hop(survey, from, x, move);
        }
    }
}

void routes_make(VersusArena *arena, const Terrain *terrain, TravelTimes *times) {
    const int count = arena->map.ledge_count;
    const Survey survey = {arena, terrain, times};
    ZERO(arena->routes);
    for (int from = 0; from < count; from++) {
        for (int to = 0; to < count; to++) {
            times->ticks[from][to] = from == to ? 0 : NO_WAY;
        }
        try_steps_from(&survey, from);
    }
    // Floyd and Warshall's method.
    for (int by = 0; by < count; by++) {
        for (int from = 0; from < count; from++) {
            for (int to = 0; to < count; to++) {
                const int ticks = times->ticks[from][by] + times->ticks[by][to];
                if (ticks < times->ticks[from][to]) {
                    times->ticks[from][to] = ticks;
                    arena->routes[from][to] = arena->routes[from][by];
                }
            }
        }
    }
}
