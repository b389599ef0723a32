// Stages the benchmark's scenes with the game's own code. A scene is a file of
// takes, and a take is the bytes of the cart's App, which the benchmark puts
// straight into the shipped wasm's memory and then plays with random input.
#include "content.h"
#include "engine/hash.h"
#include "game/app/app.h"
#include "game/sim/floor/stream.h"
#include "game/sim/player/explorer.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/wake.h"
#include "game/sim/versus/versus.h"
#include "tools/audit/whole_floor.h"
#include "tools/bench/bench.h"

#include <stdio.h>

#define TAKES 24 // half on fixed seeds and half on fresh ones
#define CART_APP_BYTES offsetof(App, game.terrain.map.buffers[1 + CHUNKS_STREAMED])
#define SAME_BODIES 40

static App app;
static Game *const game = &app.game;

static void idle(int ticks) {
    for (int i = 0; i < ticks; i++) {
        app_step(&app, (const Pad[MAX_PLAYERS]){0}, 0);
    }
}

static void enter(uint32_t seed, RunMode mode, int floor, int players, bool calm) {
    ZERO(app);
    app_start(&app, players);
    app.screen = SCREEN_PLAY;
    game_start(game, (RunSetup){.seed = seed,
                                .floor = (uint16_t)floor,
                                .mode = (uint8_t)mode,
                                .player_count = (uint8_t)players,
                                .calm = calm});
    idle(ARRIVING_TICKS);
    for (int i = 0; i < players; i++) {
        game->players[i].health = 99; // so that a take seldom ends in a menu
    }
}

// Stands a player on the ground nearest to a tile.
static void put_player(const WholeFloor *floor, int player, int x, int y) {
    int best = 0;
    int least = INT32_MAX;
    for (int i = 0; i < floor->width * (floor->height - 1); i++) {
        const int distance = int_abs(i % floor->width - x) + int_abs(i / floor->width - y);
        if (distance < least && floor->tiles[i] == TILE_AIR &&
            (tile_layers(floor->tiles[i + floor->width]) & TILE_SOLID)) {
            best = i;
            least = distance;
        }
    }
    explorer_enter(game, &game->players[player], best % floor->width, best / floor->width);
}

// Puts the party together at some point of the critical path, or spreads it along the path.
static void put_on_path(uint32_t luck, bool apart) {
    const FloorPlan *plan = &game->plan;
    g_autofree WholeFloor *floor =
        whole_floor_make(game->run.seed, floor_id(game->run.mode, game->run.floor));
    for (int i = 0; i < game->run.player_count; i++) {
        const uint32_t step = apart ? (uint32_t)(i * plan->path_length / MAX_PLAYERS) : luck;
        const Room *room = &plan->rooms[plan->path[step % plan->path_length]];
        put_player(floor, i, (2 * room->x + room->columns) * CELL_WIDTH / 2 + 2 * i,
                   (2 * room->y + room->rows) * CELL_HEIGHT / 2);
    }
    idle(CHUNKS_STREAMED);
}

// A generated floor of the campaign.
static int any_floor(uint32_t luck) {
    int floor = 1 + (int)(luck % (uint32_t)floor_count(RUN_CAMPAIGN, USUAL_BRANCH));
    return floor - (floor_spec(floor_id(RUN_CAMPAIGN, floor)).builder == BUILDER_ARENA);
}

static void first_floor(uint32_t seed, int players) {
    enter(seed, RUN_CAMPAIGN, 1, players, false);
    put_on_path(seed, false);
}

static void ordinary(uint32_t seed, int players) {
    enter(seed, RUN_CAMPAIGN, any_floor(seed), players, false);
    put_on_path(seed >> 8, false);
}

static void abyss_corners(uint32_t seed, int players) {
    enter(seed, RUN_ABYSS, 6, players, false);
    g_autofree WholeFloor *floor = whole_floor_make(seed, floor_id(RUN_ABYSS, 6));
    for (int i = 0; i < players; i++) {
        put_player(floor, i, (2 + 4 * i) * CHUNK_SIDE, (2 + 4 * (i % 2)) * CHUNK_SIDE);
    }
    idle(1); // the take starts with most of each 3x3 still to be painted
}

// Drops things at the players' feet until the pool has this many.
static void crowd(int count, const ThingKind *kinds, int kind_count) {
    for (int i = 0; game->things.count < count; i++) {
        const Body *body = &game->players[i % game->run.player_count].mover.body;
        Thing *thing = things_add(&game->things, kinds[i % kind_count], body->x, body->y);
        const Fixed vx = rng_range(&game->rng, -FIXED(6), FIXED(6));
        body_launch(&thing->body, vx, rng_range(&game->rng, -FIXED(6), 0));
        thing->timer = thing->kind == THING_BOMB ? (uint8_t)(30 + i) : 0;
        chain_blame(thing, 1);
    }
}

static void full_pools(uint32_t seed, int players) {
    static const ThingKind kinds[] = {THING_ROCK,   THING_GOLD, THING_BOMB,     THING_POT,
                                      THING_NUGGET, THING_IDOL, THING_GEM_SMALL};
    enter(seed, RUN_CAMPAIGN, any_floor(seed), players, false);
    put_on_path(0, true);
    crowd(MAX_THINGS, kinds, COUNT_OF(kinds));
    const Thing far_off = thing_made(THING_NUGGET, 0, 0);
    while (game->store.count < STORE_CAPACITY) {
        store_put(&game->store, &far_off);
    }
}

static void floor_change(uint32_t seed, int players) {
    enter(seed, seed % 4 ? RUN_CAMPAIGN : RUN_ABYSS, int_max(any_floor(seed) - 1, 1), players,
          false);
    game->phase = PHASE_LEAVING;
    game->phase_ticks = LEAVING_TICKS - 10;
}

static void dark_split(uint32_t seed, int players) {
    enter(seed, RUN_CAMPAIGN, any_floor(seed), players, false);
    game->floor_event = (FloorEvent){.kind = FLOOR_EVENT_DARKNESS};
    put_on_path(0, true);
}

static void boss(uint32_t seed, int players, int which) {
    int floor = 0;
    while (which >= 0) {
        which -= floor_spec(floor_id(RUN_CAMPAIGN, ++floor)).builder == BUILDER_ARENA;
    }
    enter(seed, RUN_CAMPAIGN, floor, players, false);
    put_on_path(0, false);
    game->enemies_frozen = false;
    idle((int)(seed % 600));
}

static void boss_1(uint32_t seed, int players) {
    boss(seed, players, 0);
}

static void boss_2(uint32_t seed, int players) {
    boss(seed, players, 1);
}

static void boss_3(uint32_t seed, int players) {
    boss(seed, players, 2);
}

// The computer plays every seat that has no pad.
static void versus(uint32_t seed, int players) {
    ZERO(app);
    app_start(&app, players);
    app.screen = SCREEN_PLAY;
    app.versus.level = LEVEL_HARD;
    versus_start(game, seed, app.versus, players, app.characters);
    idle(ARRIVING_TICKS + VERSUS_READY_TICKS);
}

// The same bodies and no others, to show what the floor's size alone costs.
static void same_bodies(uint32_t seed, int players, RunMode mode) {
    static const ThingKind kinds[] = {THING_ROCK, THING_NUGGET};
    enter(seed, mode, 1, players, true);
    idle(CHUNKS_STREAMED);
    ZERO(game->things);
    crowd(SAME_BODIES, kinds, COUNT_OF(kinds));
}

static void small_floor(uint32_t seed, int players) {
    same_bodies(seed, players, RUN_CAMPAIGN);
}

static void large_floor(uint32_t seed, int players) {
    same_bodies(seed, players, RUN_ABYSS);
}

static const struct {
    const char *name;
    void (*stage)(uint32_t seed, int players);
    int players;
} scenes[] = {
    {.name = "first floor", .stage = first_floor, .players = 1},
    {.name = "any floor", .stage = ordinary, .players = 1},
    {.name = "any floor", .stage = ordinary, .players = 2},
    {.name = "any floor", .stage = ordinary, .players = 4},
    {.name = "Abyss, far apart on chunk corners", .stage = abyss_corners, .players = 4},
    {.name = "full pools, chained bombs", .stage = full_pools, .players = 4},
    {.name = "floor change", .stage = floor_change, .players = 4},
    {.name = "dark floor, split screen", .stage = dark_split, .players = 4},
    {.name = "first boss", .stage = boss_1, .players = 4},
    {.name = "second boss", .stage = boss_2, .players = 4},
    {.name = "third boss", .stage = boss_3, .players = 4},
    {.name = "Versus, with three computer players", .stage = versus, .players = 1},
    {.name = "Versus", .stage = versus, .players = 4},
    {.name = "same bodies, smallest floor", .stage = small_floor, .players = 1},
    {.name = "same bodies, Abyss", .stage = large_floor, .players = 1},
};

// Prints "FILE PLAYERS TAKE_BYTES NAME" for each scene.
bool bench_write_scenes(const char *folder, unsigned fresh_seed) {
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        g_autoptr(GByteArray) takes = g_byte_array_new();
        for (uint32_t take = 0; take < TAKES; take++) {
            scenes[i].stage(hash_mix(take % 2 ? fresh_seed : 0, take), scenes[i].players);
            g_byte_array_append(takes, (const guint8 *)&app, CART_APP_BYTES);
        }
        g_autofree char *name = g_strdup_printf("scene-%d.bin", i);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autoptr(GError) error = NULL;
        if (!g_file_set_contents(path, (const char *)takes->data, takes->len, &error)) {
            fprintf(stderr, "bench: %s\n", error->message);
            return false;
        }
        printf("%s %d %zu %s\n", name, scenes[i].players, CART_APP_BYTES, scenes[i].name);
    }
    return true;
}
