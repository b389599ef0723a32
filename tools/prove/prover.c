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
    MoveRule *rule;
    const void *rule_data;
};

// What one search has to do.
typedef struct {
    const int *starts; // those of these places that are in `from` must lead on
    int start_count;
    Box from;
    Box within; // where a way may begin a move
} Task;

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

void prover_set_rule(Prover *prover, MoveRule *rule, const void *data) {
    prover->rule = rule;
    prover->rule_data = data;
}

static bool is_allowed(const Prover *prover, int move) {
    return !prover->rule ||
           prover->rule(moves_at(&prover->moves, move)->reliance, prover->rule_data);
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
            const int from = moves_at(moves, i)->from;
            if (!leads_on(prover, from) && is_allowed(prover, i)) {
                add_path(prover, from, i, prover->paths[place].distance + 1);
            }
        }
    }
}

// Plays those of the macros that are new to a place, until it leads on.
static void try_macros(Prover *prover, int from, MacroSet macros) {
    macros &= ~prover->moves.played[from];
    for (; macros && !leads_on(prover, from); macros &= macros - 1) {
        const int move = moves_play(&prover->moves, prover->ground, from, __builtin_ctzll(macros));
        const int to = move == NO_MOVE ? NOWHERE : moves_at(&prover->moves, move)->to;
        if (leads_on(prover, to) && is_allowed(prover, move)) {
            add_path(prover, from, move, prover->paths[to].distance + 1);
            spread(prover);
        }
    }
}

// Tries, from every place near `target`, only the macros that steer toward it.
static void try_toward(Prover *prover, Place target, const MacroSet *aimed, Box within) {
    const Ground *ground = prover->ground;
    const Box near = box_clipped((Box){target.x - MACRO_MAX_COLUMNS, target.y - FALL_ROWS,
                                       target.x + MACRO_MAX_COLUMNS + 1, target.y + CLIMB_ROWS + 1},
                                 within);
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

// Goes on through the starts from `index` to one that has yet to lead on. Returns its index, or
// their count.
static int next_stuck(const Prover *prover, const Task *task, int index) {
    for (; index < task->start_count; index++) {
        if (!leads_on(prover, task->starts[index])) {
            const Place place = ground_place(prover->ground, task->starts[index]);
            if (box_contains(task->from, place.x, place.y)) {
                break;
            }
        }
    }
    return index;
}

static void start_search(Prover *prover) {
    prover->search++;
    prover->found_count = 0;
    prover->spread_count = 0;
}

static void add_goal(Prover *prover, Place place) {
    if (ground_has_rest(prover->ground, place)) {
        add_path(prover, ground_number(prover->ground, place), NO_MOVE, 0);
    }
}

static void try_steps(Prover *prover, Box from) {
    const Ground *ground = prover->ground;
    const Task all = {.starts = ground->places, .start_count = ground->place_count, .from = from};
    for (int i = next_stuck(prover, &all, 0); i < all.start_count;
         i = next_stuck(prover, &all, i + 1)) {
        try_macros(prover, all.starts[i], MACRO_STEPS);
    }
}

// Plays every macro from stuck starts, until one leads on. Returns false if none does.
static bool try_anything(Prover *prover, const Task *task, int first_stuck) {
    const int before = prover->found_count;
    for (int i = first_stuck; i < task->start_count && prover->found_count == before;
         i = next_stuck(prover, task, i + 1)) {
        try_macros(prover, task->starts[i], MACRO_ALL);
    }
    return prover->found_count > before;
}

// Aims at each place that leads on, in turn, and tries anything whenever those run out.
static void try_leaps(Prover *prover, const Task *task) {
    MacroSet aimed[2 * MACRO_MAX_COLUMNS + 1] = {0};
    for (int macro = 0; macro < MACRO_COUNT; macro++) {
        aimed[macro_get(macro).columns + MACRO_MAX_COLUMNS] |= MACRO_BIT(macro);
    }
    int target = 0;
    for (int stuck = next_stuck(prover, task, 0); stuck < task->start_count;
         stuck = next_stuck(prover, task, stuck)) {
        if (target < prover->found_count) {
            try_toward(prover, ground_place(prover->ground, prover->found[target++]), aimed,
                       task->within);
        } else if (!try_anything(prover, task, stuck)) {
            return;
        }
    }
}

// The lowest is the bottom of the pit, and so the most use to report.
static bool find_lowest_stuck(const Prover *prover, const Task *task, Place *stuck) {
    const int first = next_stuck(prover, task, 0);
    for (int i = first; i < task->start_count; i = next_stuck(prover, task, i + 1)) {
        const Place place = ground_place(prover->ground, task->starts[i]);
        if (i == first || place.y > stuck->y) {
            *stuck = place;
        }
    }
    return first < task->start_count;
}

// Playing macros is the whole cost, so the likeliest come first.
static bool finish_search(Prover *prover, const Task *task, Place *stuck) {
    spread(prover);
    if (next_stuck(prover, task, 0) == task->start_count) {
        return true;
    }
    try_steps(prover, task->from);
    try_leaps(prover, task);
    return !find_lowest_stuck(prover, task, stuck);
}

bool prover_all_reach(Prover *prover, Box from, Box goal, Place *stuck) {
    const Ground *ground = prover->ground;
    start_search(prover);
    for (int y = goal.top; y < goal.bottom; y++) {
        for (int x = goal.left; x < goal.right; x++) {
            add_goal(prover, (Place){x, y, REST_STANDING});
            add_goal(prover, (Place){x, y, REST_LADDER});
        }
    }
    const Task task = {.starts = ground->places,
                       .start_count = ground->place_count,
                       .from = from,
                       .within = tilemap_bounds(&ground->terrain.map)};
    return finish_search(prover, &task, stuck);
}

bool prover_connects(Prover *prover, const GArray *starts, const GArray *ends, Box within,
                     Place *stuck) {
    start_search(prover);
    for (guint i = 0; i < ends->len; i++) {
        add_goal(prover, ground_place(prover->ground, g_array_index(ends, int, i)));
    }
    within = box_clipped(within, tilemap_bounds(&prover->ground->terrain.map));
    const Task task = {.starts = &g_array_index(starts, int, 0),
                       .start_count = (int)starts->len,
                       .from = within,
                       .within = within};
    return finish_search(prover, &task, stuck);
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
