#include "tools/prove/prover.h"

#include <glib.h>

#define NONE (-1)
#define FALL_ROWS 9 // how far above and below a place its macros may have started
#define CLIMB_ROWS 4

// A macro that has been played. Places are numbered by row, column and Rest.
typedef struct {
    int from, to; // `to` is NONE if it failed
    int macro;
    int next_into; // the next move that ends where this one does
    Box touched;   // every tile that the result depends on
} Move;

typedef struct {
    uint64_t played; // a bit for each macro
    int first_into;
    int search;               // the latest one that found a way on from here
    int first_move, distance; // of that way
} Node;

struct Prover {
    Terrain terrain;
    int width, height;
    Tile *tiles;    // as given
    uint8_t *rests; // a bit for each way of resting in the tile
    bool *entered;
    Node *nodes;
    GArray *moves;
    int *places; // those that may be got into
    int place_count;
    int *queue; // for floods and searches alike
    int queue_length, spread_count;
    int search;
};

static int number_of(const Prover *prover, Place place) {
    return (place.y * prover->width + place.x) * REST_KIND_COUNT + (int)place.rest;
}

static Place place_numbered(const Prover *prover, int number) {
    const int tile = number / REST_KIND_COUNT;
    return (Place){tile % prover->width, tile / prover->width, (Rest)(number % REST_KIND_COUNT)};
}

static Move *move_at(const Prover *prover, int index) {
    return &g_array_index(prover->moves, Move, index);
}

Prover *prover_new(int width, int height) {
    const size_t area = (size_t)width * (size_t)height;
    Prover *prover = g_new0(Prover, 1);
    prover->width = width;
    prover->height = height;
    prover->tiles = g_new0(Tile, area);
    prover->rests = g_new0(uint8_t, area);
    prover->entered = g_new0(bool, area);
    prover->nodes = g_new0(Node, area * REST_KIND_COUNT);
    prover->places = g_new(int, area *REST_KIND_COUNT);
    prover->queue = g_new(int, area *REST_KIND_COUNT);
    prover->moves = g_array_new(false, false, sizeof(Move));
    for (size_t i = 0; i < area * REST_KIND_COUNT; i++) {
        prover->nodes[i].first_into = NONE;
    }
    tilemap_reset(&prover->terrain.map, width, height);
    for (int y = 0; y < height; y += CHUNK_SIDE) {
        for (int x = 0; x < width; x += CHUNK_SIDE) {
            tilemap_claim(&prover->terrain.map, x / CHUNK_SIDE, y / CHUNK_SIDE);
        }
    }
    return prover;
}

void prover_free(Prover *prover) {
    g_array_unref(prover->moves);
    g_free(prover->tiles);
    g_free(prover->rests);
    g_free(prover->entered);
    g_free(prover->nodes);
    g_free(prover->places);
    g_free(prover->queue);
    g_free(prover);
}

const Terrain *prover_terrain(const Prover *prover) {
    return &prover->terrain;
}

static void keep_move(Prover *prover, int index) {
    Move *move = move_at(prover, index);
    if (move->to != NONE) {
        move->next_into = prover->nodes[move->to].first_into;
        prover->nodes[move->to].first_into = index;
    }
}

static void forget_moves(Prover *prover, Box changed) {
    const int count = (int)prover->moves->len;
    for (int i = 0; i < count; i++) {
        if (move_at(prover, i)->to != NONE) {
            prover->nodes[move_at(prover, i)->to].first_into = NONE;
        }
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Move move = *move_at(prover, i);
        if (box_overlaps(move.touched, changed)) {
            prover->nodes[move.from].played &= ~(UINT64_C(1) << move.macro);
        } else {
            *move_at(prover, kept) = move;
            keep_move(prover, kept++);
        }
    }
    g_array_set_size(prover->moves, (guint)kept);
}

static void find_rests(Prover *prover, Box area) {
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            unsigned rests = 0;
            for (Rest rest = 0; rest < REST_KIND_COUNT; rest++) {
                Mover start;
                rests |=
                    place_start((Place){x, y, rest}, &prover->terrain, &start) ? 1U << rest : 0;
            }
            prover->rests[y * prover->width + x] = (uint8_t)rests;
        }
    }
}

void prover_set_tiles(Prover *prover, const Tile *tiles) {
    TileMap *map = &prover->terrain.map;
    Box changed = {prover->width, prover->height, 0, 0};
    for (int i = 0; i < prover->width * prover->height; i++) {
        if (tiles[i] != prover->tiles[i]) {
            const int x = i % prover->width;
            const int y = i / prover->width;
            const Tile solid_or_same = tiles[i] == TILE_UNKNOWN ? TILE_BEDROCK : tiles[i];
            tilemap_set(map, x, y, tiles[i] == TILE_CRUMBLING ? TILE_AIR : solid_or_same);
            changed = box_including(changed, (Box){x, y, x + 1, y + 1});
            prover->tiles[i] = tiles[i];
        }
    }
    forget_moves(prover, changed);
    find_rests(prover, box_clipped(box_grown(changed, 1, 1), tilemap_bounds(map)));
    memset(prover->entered, 0, (size_t)prover->width * (size_t)prover->height);
    prover->place_count = 0;
}

// Whether a tile's edge in a direction is open. A slope's base and tall side are not.
static bool is_open(const TileMap *map, int x, int y, int dx, int dy) {
    const Tile tile = tilemap_at(map, x, y);
    if (tile_layers(tile) & TILE_SLOPE) {
        return dy < 0 || dx == (tile_kind(tile) == TILE_SLOPE_RIGHT ? -1 : 1);
    }
    return !(tile_layers(tile) & (TILE_SOLID | TILE_LAVA));
}

static void flood_into(Prover *prover, int x, int y, int dx, int dy) {
    const int tile = y * prover->width + x;
    if (is_open(&prover->terrain.map, x, y, -dx, -dy) && !prover->entered[tile]) {
        prover->entered[tile] = true;
        prover->queue[prover->queue_length++] = x | y << 16;
        for (int rest = 0; prover->rests[tile] >> rest; rest++) {
            if (prover->rests[tile] >> rest & 1) {
                prover->places[prover->place_count++] = tile * REST_KIND_COUNT + rest;
            }
        }
    }
}

void prover_enter(Prover *prover, int x, int y) {
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    prover->queue_length = 0;
    flood_into(prover, x, y, 0, 1);
    for (int i = 0; i < prover->queue_length; i++) {
        x = prover->queue[i] & 0xFFFF;
        y = prover->queue[i] >> 16;
        for (int j = 0; j < COUNT_OF(steps); j++) {
            const int dx = steps[j][0];
            const int dy = steps[j][1];
            if (is_open(&prover->terrain.map, x, y, dx, dy)) {
                flood_into(prover, x + dx, y + dy, dx, dy);
            }
        }
    }
}

bool prover_may_enter(const Prover *prover, int x, int y) {
    return prover->entered[y * prover->width + x];
}

// The tiles that a mover is in or right against. A hang also depends on there being none below.
static Box tiles_touching(const Mover *mover) {
    Box box = body_box(&mover->body);
    box.bottom += mover->mode == MOVER_HANGING ? TILE_SIZE / 2 : 0;
    return (Box){tile_containing(box.left - FIXED_EPSILON),
                 tile_containing(box.top - FIXED_EPSILON), tile_containing(box.right) + 1,
                 tile_containing(box.bottom) + 1};
}

// Whatever crumbling tile a resting place touches must have gone already.
static bool touches_unreliable(const Prover *prover, Box area, Box start) {
    area = box_clipped(area, tilemap_bounds(&prover->terrain.map));
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Tile tile = prover->tiles[y * prover->width + x];
            if (tile == TILE_UNKNOWN || (tile == TILE_CRUMBLING && !box_contains(start, x, y))) {
                return true;
            }
        }
    }
    return false;
}

static Move play(const Prover *prover, int from, int macro) {
    MacroRun run = {.macro = macro_get(macro), .start = place_numbered(prover, from)};
    Mover mover;
    place_start(run.start, &prover->terrain, &mover);
    const Box start = tiles_touching(&mover);
    Box latest = start;
    Move move = {.from = from, .to = NONE, .macro = macro, .touched = start};
    while (run.tick < MACRO_MAX_TICKS) {
        const unsigned buttons = macro_buttons(&run, &mover, &prover->terrain.map);
        if (run.finished) {
            Place end;
            move.to = place_of(&mover, &prover->terrain, &end) ? number_of(prover, end) : NONE;
            break;
        }
        const unsigned happened = mover_step(&mover, &prover->terrain, buttons, NULL);
        const Box area = tiles_touching(&mover);
        const bool moved = !box_equals(area, latest);
        latest = area;
        move.touched = box_including(move.touched, area);
        if ((happened & MOVER_HARMED) || (moved && touches_unreliable(prover, area, start))) {
            break;
        }
    }
    move.touched = box_grown(move.touched, 1, 1); // the mover looks a tile further for ledges
    return move;
}

static bool leads_on(const Prover *prover, int number) {
    return prover->nodes[number].search == prover->search;
}

static void found_way(Prover *prover, int number, int macro, int distance) {
    if (!leads_on(prover, number)) {
        prover->nodes[number].search = prover->search;
        prover->nodes[number].first_move = macro;
        prover->nodes[number].distance = distance;
        prover->queue[prover->queue_length++] = number;
    }
}

// Follows known moves backward from the places that lead on.
static void spread(Prover *prover) {
    while (prover->spread_count < prover->queue_length) {
        const Node *node = &prover->nodes[prover->queue[prover->spread_count++]];
        for (int i = node->first_into; i != NONE; i = move_at(prover, i)->next_into) {
            found_way(prover, move_at(prover, i)->from, move_at(prover, i)->macro,
                      node->distance + 1);
        }
    }
}

// Plays the macros in a set, one bit each, until the place leads on.
static void try_macros(Prover *prover, int from, uint64_t macros) {
    Node *node = &prover->nodes[from];
    for (macros &= ~node->played; macros && !leads_on(prover, from); macros &= macros - 1) {
        const int macro = __builtin_ctzll(macros);
        node->played |= UINT64_C(1) << macro;
        if (macro_get(macro).from >> (from % REST_KIND_COUNT) & 1) {
            const Move move = play(prover, from, macro);
            g_array_append_val(prover->moves, move);
            keep_move(prover, (int)prover->moves->len - 1);
            if (move.to != NONE && leads_on(prover, move.to)) {
                found_way(prover, from, macro, prover->nodes[move.to].distance + 1);
                spread(prover);
            }
        }
    }
}

// Tries, from every place nearby, only the macros that steer toward `target`.
static void try_toward(Prover *prover, Place target, const uint64_t *aimed) {
    const Box near = box_clipped((Box){target.x - MACRO_MAX_COLUMNS, target.y - FALL_ROWS,
                                       target.x + MACRO_MAX_COLUMNS + 1, target.y + CLIMB_ROWS},
                                 tilemap_bounds(&prover->terrain.map));
    for (int y = near.bottom - 1; y >= near.top; y--) {
        for (int x = near.left; x < near.right; x++) {
            const int tile = y * prover->width + x;
            for (int rest = 0; prover->rests[tile] >> rest && prover->entered[tile]; rest++) {
                if (prover->rests[tile] >> rest & 1) {
                    try_macros(prover, tile * REST_KIND_COUNT + rest,
                               aimed[target.x - x + MACRO_MAX_COLUMNS]);
                }
            }
        }
    }
}

// The index of the first place in `from` that does not lead on, starting at `index`.
static int next_stuck(const Prover *prover, Box from, int index) {
    for (; index < prover->place_count; index++) {
        if (!leads_on(prover, prover->places[index])) {
            const Place place = place_numbered(prover, prover->places[index]);
            if (box_contains(from, place.x, place.y)) {
                break;
            }
        }
    }
    return index;
}

static void start_search(Prover *prover, Box goal) {
    prover->search++;
    prover->queue_length = 0;
    prover->spread_count = 0;
    for (int y = goal.top; y < goal.bottom; y++) {
        for (int x = goal.left; x < goal.right; x++) {
            for (Rest rest = REST_STANDING; rest <= REST_LADDER; rest++) {
                if (prover->rests[y * prover->width + x] >> rest & 1) {
                    found_way(prover, number_of(prover, (Place){x, y, rest}), NONE, 0);
                }
            }
        }
    }
    spread(prover);
}

// Playing macros is the whole cost, so the likeliest come first: steps, then
// macros aimed at places that lead on, and only then all the rest.
bool prover_all_reach(Prover *prover, Box from, Box goal, Place *stuck) {
    start_search(prover, goal);
    const int count = prover->place_count;
    for (int i = next_stuck(prover, from, 0); i < count; i = next_stuck(prover, from, i + 1)) {
        try_macros(prover, prover->places[i], (1U << MACRO_SIMPLE_COUNT) - 1);
    }
    int first = next_stuck(prover, from, 0);
    if (first == count) {
        return true;
    }
    uint64_t aimed[2 * MACRO_MAX_COLUMNS + 1] = {0};
    for (int macro = 0; macro < MACRO_COUNT; macro++) {
        aimed[macro_get(macro).columns + MACRO_MAX_COLUMNS] |= UINT64_C(1) << macro;
    }
    for (int target = 0; first < count; first = next_stuck(prover, from, first)) {
        if (target < prover->queue_length) {
            try_toward(prover, place_numbered(prover, prover->queue[target++]), aimed);
            continue;
        }
        for (int i = first; i < count && target == prover->queue_length;
             i = next_stuck(prover, from, i + 1)) {
            try_macros(prover, prover->places[i], (UINT64_C(1) << MACRO_COUNT) - 1);
        }
        if (target == prover->queue_length) {
            break;
        }
    }
    // The lowest stuck place is the bottom of the pit, and so the most use to report.
    for (int i = first; i < count; i = next_stuck(prover, from, i + 1)) {
        const Place place = place_numbered(prover, prover->places[i]);
        *stuck = i == first || place.y > stuck->y ? place : *stuck;
    }
    return first == count;
}

int prover_distance(const Prover *prover, Place place, int *macro) {
    const int number = number_of(prover, place);
    *macro = prover->nodes[number].first_move;
    return leads_on(prover, number) ? prover->nodes[number].distance : NONE;
}
