// Searches backward from the goal. A place "leads on" once a path from it has been found.
#include "tools/prove/prover.h"

// How far above and below its end a move is likely to have started.
#define FALL_ROWS 9
#define CLIMB_ROWS 3

typedef struct {
    int search;               // the latest one in which this place led on
    int first_move, distance; // of that path
} PathToGoal;

struct Prover {
    Ground *ground;
    Moves moves;
    int search;
    PathToGoal *paths; // for each place
    int *found;        // the places that lead on, in the order in which they were found
    int found_count;
    int spread_count; // how many of those have had the moves into them followed
};

Prover *prover_new(int width, int height) {
    const size_t places = (size_t)width * (size_t)height * REST_KIND_COUNT;
    Prover *prover = g_new0(Prover, 1);
    prover->ground = ground_new(width, height);
    prover->moves = moves_new(prover->ground);
    prover->paths = g_new0(PathToGoal, places);
    prover->found = g_new(int, places);
    return prover;
}

void prover_free(Prover *prover) {
    ground_free(prover->ground);
    moves_free(&prover->moves);
    g_free(prover->paths);
    g_free(prover->found);
    g_free(prover);
}

Ground *prover_ground(Prover *prover) {
    return prover->ground;
}

const Terrain *prover_terrain(const Prover *prover) {
    return &prover->ground->terrain;
}

void prover_set_tiles(Prover *prover, const Tile *tiles) {
    moves_forget(&prover->moves, ground_set_tiles(prover->ground, tiles));
    prover->search++; // the last one's moves are gone
}

void prover_enter(Prover *prover, int x, int y) {
    ground_enter(prover->ground, x, y);
}

bool prover_may_enter(const Prover *prover, int x, int y) {
    return prover->ground->entered[y * prover->ground->width + x];
}

static bool leads_on(const Prover *prover, int place) {
    return place != NOWHERE && prover->paths[place].search == prover->search;
}

static void add_path(Prover *prover, int place, int first_move, int distance) {
    if (!leads_on(prover, place)) {
        prover->paths[place] =
            (PathToGoal){.search = prover->search, .first_move = first_move, .distance = distance};
        prover->found[prover->found_count++] = place;
    }
}

// Follows known moves backward from the places that lead on.
static void spread(Prover *prover) {
    const Moves *moves = &prover->moves;
    while (prover->spread_count < prover->found_count) {
        const int place = prover->found[prover->spread_count++];
        for (int i = moves->first_into[place]; i != NO_MOVE; i = moves_at(moves, i)->next_into) {
            add_path(prover, moves_at(moves, i)->from, i, prover->paths[place].distance + 1);
        }
    }
}

// Plays those of the macros that are new to a place, until it leads on.
static void try_macros(Prover *prover, int from, MacroSet macros) {
    macros &= ~prover->moves.played[from];
    for (; macros && !leads_on(prover, from); macros &= macros - 1) {
        const int move = moves_play(&prover->moves, prover->ground, from, __builtin_ctzll(macros));
        const int to = move == NO_MOVE ? NOWHERE : moves_at(&prover->moves, move)->to;
        if (leads_on(prover, to)) {
            add_path(prover, from, move, prover->paths[to].distance + 1);
            spread(prover);
        }
    }
}

// Tries, from every place near `target`, only the macros that steer toward it.
static void try_toward(Prover *prover, Place target, const MacroSet *aimed) {
    const Ground *ground = prover->ground;
    const Box near = box_clipped((Box){target.x - MACRO_MAX_COLUMNS, target.y - FALL_ROWS,
                                       target.x + MACRO_MAX_COLUMNS + 1, target.y + CLIMB_ROWS + 1},
                                 tilemap_bounds(&ground->terrain.map));
    for (int y = near.bottom - 1; y >= near.top; y--) {
        for (int x = near.left; x < near.right; x++) {
            const int tile = y * ground->width + x;
            unsigned rests = ground->entered[tile] ? ground->rests[tile] : 0;
            for (; rests; rests &= rests - 1) {
                try_macros(prover, tile * REST_KIND_COUNT + __builtin_ctz(rests),
                           aimed[target.x - x + MACRO_MAX_COLUMNS]);
            }
        }
    }
}

// Goes on through the ground's places from `index` to one in `from` that does not lead on. Returns
// its index, or their count.
static int next_stuck(const Prover *prover, Box from, int index) {
    const Ground *ground = prover->ground;
    for (; index < ground->place_count; index++) {
        if (!leads_on(prover, ground->places[index])) {
            const Place place = ground_place(ground, ground->places[index]);
            if (box_contains(from, place.x, place.y)) {
                break;
            }
        }
    }
    return index;
}

static void start_search(Prover *prover, Box goal) {
    prover->search++;
    prover->found_count = 0;
    prover->spread_count = 0;
    for (int y = goal.top; y < goal.bottom; y++) {
        for (int x = goal.left; x < goal.right; x++) {
            for (Place place = {x, y, REST_STANDING}; place.rest <= REST_LADDER; place.rest++) {
                if (ground_has_rest(prover->ground, place)) {
                    add_path(prover, ground_number(prover->ground, place), NO_MOVE, 0);
                }
            }
        }
    }
    spread(prover);
}

static void try_steps(Prover *prover, Box from) {
    const Ground *ground = prover->ground;
    for (int i = next_stuck(prover, from, 0); i < ground->place_count;
         i = next_stuck(prover, from, i + 1)) {
        try_macros(prover, ground->places[i], MACRO_STEPS);
    }
}

// Plays every macro from stuck places, until one leads on. Returns false if none does.
static bool try_anything(Prover *prover, Box from, int first_stuck) {
    const Ground *ground = prover->ground;
    const int before = prover->found_count;
    for (int i = first_stuck; i < ground->place_count && prover->found_count == before;
         i = next_stuck(prover, from, i + 1)) {
        try_macros(prover, ground->places[i], MACRO_ALL);
    }
    return prover->found_count > before;
}

// Aims at each place that leads on, in turn, and tries anything whenever those run out.
static void try_leaps(Prover *prover, Box from) {
    MacroSet aimed[2 * MACRO_MAX_COLUMNS + 1] = {0};
    for (int macro = 0; macro < MACRO_COUNT; macro++) {
        aimed[macro_get(macro).columns + MACRO_MAX_COLUMNS] |= MACRO_BIT(macro);
    }
    int target = 0;
    for (int stuck = next_stuck(prover, from, 0); stuck < prover->ground->place_count;
         stuck = next_stuck(prover, from, stuck)) {
        if (target < prover->found_count) {
            try_toward(prover, ground_place(prover->ground, prover->found[target++]), aimed);
        } else if (!try_anything(prover, from, stuck)) {
            return;
        }
    }
}

// The lowest is the bottom of the pit, and so the most use to report.
static bool find_lowest_stuck(const Prover *prover, Box from, Place *stuck) {
    const Ground *ground = prover->ground;
    const int first = next_stuck(prover, from, 0);
    for (int i = first; i < ground->place_count; i = next_stuck(prover, from, i + 1)) {
        const Place place = ground_place(ground, ground->places[i]);
        if (i == first || place.y > stuck->y) {
            *stuck = place;
        }
    }
    return first < ground->place_count;
}

// Playing macros is the whole cost, so the likeliest come first.
bool prover_all_reach(Prover *prover, Box from, Box goal, Place *stuck) {
    start_search(prover, goal);
    if (next_stuck(prover, from, 0) == prover->ground->place_count) {
        return true;
    }
    try_steps(prover, from);
    try_leaps(prover, from);
    return !find_lowest_stuck(prover, from, stuck);
}

const Move *prover_first_move(const Prover *prover, int place) {
    const PathToGoal *path = &prover->paths[place];
    return leads_on(prover, place) && path->distance > 0
               ? moves_at(&prover->moves, path->first_move)
               : NULL;
}

int prover_distance(const Prover *prover, Place place, int *macro) {
    const int number = ground_number(prover->ground, place);
    const Move *move = prover_first_move(prover, number);
    *macro = move ? move->macro : 0;
    return leads_on(prover, number) ? prover->paths[number].distance : -1;
}
