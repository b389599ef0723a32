// A whole cart on the engine, less the drawing. Each player runs along a road that is twice the
// size of the cart's memory. Slimes wake beside it, and a touch takes one of their three lives. The
// most hits made in one session is saved. `make test-engine` links this in one page, and plays it.
#include "engine/entities/waking.h"
#include "engine/netplay/save_slots.h"
#include "engine/netplay/trace.h"

enum { WALL, AIR, NEST };
static const TileDef tiles[TILE_MAX_KINDS] = {
    [WALL] = {.layers = TILE_SOLID},
    [NEST] = {.traits = TILE_IS_SLOT},
};

#define ROAD_ROW 70
#define NEST_SPACING 40
#define SLIME 1
enum { BUTTON_LEFT = 1 << 2, BUTTON_RIGHT = 1 << 3 };

typedef struct {
    ENTITY_FIELDS;
    uint16_t lives;
    uint8_t safe_ticks, unused;
} Slime;

typedef struct {
    SLEEPER_FIELDS;
    uint16_t lives;
} SleepingSlime;

// All of the state. It holds no pointers, so a copy of its bytes is a snapshot.
typedef struct {
    Terrain terrain;
    POOL_OF(Slime, 16) slimes;
    SLEEPERS_OF(SleepingSlime, 64) store;
    ChangedTiles changed;
    Box awake[MAX_PLAYERS];
    Body players[MAX_PLAYERS];
    int32_t player_count;
    uint32_t tick, hits;
    uint32_t gathering_hits, sealed_hits;
    SaveTimer save_timer;
    bool crowded, retrying;
    uint8_t unused[6];
} Game;

static Game root;
static Trace trace;

// --- The map ---

static void paint(const void *game, Tile chunk[CHUNK_TILES], int chunk_x, int chunk_y) {
    (void)game;
    for (int i = 0; i < CHUNK_TILES; i++) {
        const int x = chunk_x * CHUNK_SIDE + i % CHUNK_SIDE;
        const int y = chunk_y * CHUNK_SIDE + i / CHUNK_SIDE;
        const bool nest = y == ROAD_ROW - 1 && x % NEST_SPACING == NEST_SPACING - 1;
        chunk[i] = y >= ROAD_ROW ? WALL : nest ? NEST : AIR;
    }
}

static Body body_at(Fixed x, Fixed y) {
    return (Body){.x = x, .y = y, .half_width_px = 3, .height_px = 7};
}

// --- Waking and sleep ---

static EntityKind kind_in_slot(const void *game, Tile slot, int x, int y) {
    (void)game, (void)slot, (void)x, (void)y;
    return SLIME;
}

static void wake_from_slot(void *context, EntityKind kind, Tile slot, int x, int y) {
    Game *game = context;
    (void)slot;
    pool_add(POOL(&game->slimes), &(Slime){.body = body_at(tile_middle(x), tile_start(y + 1)),
                                           .kind = kind,
                                           .home_x = (uint16_t)x,
                                           .home_y = (uint16_t)y,
                                           .untouched = true,
                                           .lives = 3});
}

static void wake_from_store(void *context, int index) {
    Game *game = context;
    const SleepingSlime sleeper = game->store.list[index];
    sleepers_remove(SLEEPERS(&game->store), index);
    pool_add(POOL(&game->slimes),
             &(Slime){.body = body_at(FIXED(sleeper.x_px), FIXED(sleeper.y_px)),
                      .kind = sleeper.kind,
                      .lives = sleeper.lives});
}

static void put_to_sleep(void *context, void *entity) {
    Game *game = context;
    Slime *slime = entity;
    if (!awake_send_home(game->awake, &game->changed, slime)) {
        SleepingSlime *sleeper = sleepers_add(SLEEPERS(&game->store), slime, NULL);
        if (sleeper) {
            sleeper->lives = slime->lives;
        }
    }
    pool_remove(POOL(&game->slimes), slime);
}

static const WakeHooks hooks = {.kind_in_slot = kind_in_slot,
                                .wake_from_slot = wake_from_slot,
                                .wake_from_store = wake_from_store,
                                .put_to_sleep = put_to_sleep};

static void follow_players(Game *game) {
    Anchors anchors = {.count = game->player_count};
    for (int i = 0; i < anchors.count; i++) {
        const Body *body = &game->players[i];
        anchors.list[i] = (Anchor){tile_containing(body->x), tile_containing(body_middle_y(body))};
    }
    chunk_stream_step(&game->terrain.map, &anchors, paint, game);
    const Waking waking = {.game = game,
                           .hooks = &hooks,
                           .pool = POOL(&game->slimes),
                           .store = SLEEPERS(&game->store),
                           .awake = game->awake,
                           .map = &game->terrain.map,
                           .changed = &game->changed,
                           .crowded = &game->crowded,
                           .retrying = &game->retrying};
    waking_step(&waking, &anchors, game->tick);
}

// --- Play ---

static void hit_slimes(Game *game, const Body *player) {
    PoolSearch search = pool_search(POOL(&game->slimes), body_box(player));
    for (Slime *slime; (slime = pool_search_next(POOL(&game->slimes), &search));) {
        if (slime->safe_ticks == 0) {
            slime->safe_ticks = TICKS_PER_SECOND;
            slime->untouched = false;
            game->gathering_hits = ++game->hits;
            save_timer_seal_within(&game->save_timer, TICKS_PER_SECOND);
            if (--slime->lives == 0) {
                pool_remove(POOL(&game->slimes), slime);
            }
        }
    }
}

static void step(Game *game, const uint16_t buttons[MAX_PLAYERS]) {
    game->tick++;
    follow_players(game);
    for (int i = 0; i < game->player_count; i++) {
        Body *body = &game->players[i];
        const int direction = !!(buttons[i] & BUTTON_RIGHT) - !!(buttons[i] & BUTTON_LEFT);
        body_launch(body, direction * FIXED(4), int_min(body->vy + BODY_GRAVITY, BODY_FALL_SPEED));
        body_move(body, &game->terrain);
        hit_slimes(game, body);
    }
    for (int i = 0; i < game->slimes.end; i++) {
        count_down(&game->slimes.list[i].safe_ticks);
    }
    save_timer_step(&game->save_timer, &game->gathering_hits, &game->sealed_hits,
                    sizeof game->sealed_hits);
}

// --- The console ---

static SaveStatus open_save(SaveFile *file) {
    return save_file_check(file, (SaveFormat){.magic = {'R', 'O', 'A', 'D'}, .version = 1});
}

static bool merge_hits(SaveFile *file, int player, const void *delta) {
    (void)player;
    const uint32_t *hits = delta;
    uint32_t best;
    save_file_read(file, "BEST", &best, sizeof best);
    return *hits > best && save_file_write(file, "BEST", 0, hits, sizeof *hits);
}

NO_INLINE static void update(Game *game) {
    uint16_t buttons[MAX_PLAYERS] = {0};
    TraceTick now = {.tick = game->tick + 1, .player_count = game->player_count};
    for (int i = 0; i < game->player_count; i++) {
        buttons[i] = (uint16_t)zx_buttons_held((uint32_t)i);
        now.pads[i] = trace_pad(buttons[i], 0, 0);
    }
    step(game, buttons);
    save_slots_write(&game->save_timer, game->player_count, open_save, merge_hits,
                     &game->sealed_hits);
    if (trace_record(&trace, &now)) {
        trace_log_state(&now, (TraceRegion[]){{"game", game, sizeof *game}, {0}});
    }
}

// A save has passed through the stack, and peers compare every byte of memory. The stack is the
// first 4096 bytes, and C cannot write to address 0.
static void wipe_stack(void) {
#ifdef __wasm__
    __asm__ volatile("i32.const 0\ni32.const 0\ni32.const 4096\nmemory.fill 0" ::: "memory");
#endif
}

ZX_EXPORT(init) void cart_init(void) {
    tilemap_start(&root.terrain.map, MAP_MAX_WIDTH, MAP_MAX_HEIGHT, tiles);
    root.player_count = int_min((int)zx_player_count(), MAX_PLAYERS);
    for (int i = 0; i < root.player_count; i++) {
        root.players[i] = body_at(tile_middle(2 + i), tile_start(2));
    }
}

ZX_EXPORT(update) void cart_update(void) {
    update(&root);
    wipe_stack();
}

ZX_EXPORT(render) void cart_render(void) {
    trace_log_frame(&trace, root.tick, false);
    wipe_stack();
}
