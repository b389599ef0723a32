// Waking into a pool that is too small. example_test.c has the ordinary cases.
#include "engine/entities/waking.h"
#include "tests/support/testing.h"

enum { AIR, MOTH, KEY }; // both the tiles and the kinds that wake from them
#define CAPACITY 4

static const TileDef tiles[TILE_MAX_KINDS] = {
    [MOTH] = {.traits = TILE_IS_SLOT}, [KEY] = {.traits = TILE_IS_SLOT}};

static struct {
    POOL_OF(Entity, CAPACITY) pool;
    SLEEPERS_OF(AnySleeper, 16) store;
    Box awake[MAX_PLAYERS];
    TileMap map;
    ChangedTiles changed;
    bool crowded, retrying;
    uint32_t tick;
    const void *carried;
} world;

// Ten moths in the top row, and a key some way along.
static void paint(const void *game, Tile chunk[CHUNK_TILES], int chunk_x, int chunk_y) {
    (void)game;
    bytes_fill(chunk, AIR, CHUNK_TILES);
    bytes_fill(chunk, MOTH, chunk_x + chunk_y == 0 ? 10 : 0);
    chunk[CHUNK_SIDE] = chunk_x == 1 && chunk_y == 0 ? KEY : AIR;
}

static EntityKind kind_in_slot(const void *game, Tile slot, int x, int y) {
    (void)game, (void)x, (void)y;
    return slot;
}

static void add(EntityKind kind, Fixed x, Fixed y) {
    assert_non_null(pool_add(POOL(&world.pool), &(Entity){.kind = kind, .body = {.x = x, .y = y}}));
}

static void wake_from_slot(void *game, EntityKind kind, Tile slot, int x, int y) {
    (void)game, (void)slot;
    add(kind, tile_middle(x), tile_start(y + 1));
}

static void wake_from_store(void *game, int index) {
    (void)game;
    const AnySleeper sleeper = world.store.list[index];
    sleepers_remove(SLEEPERS(&world.store), index);
    add(sleeper.kind, FIXED(sleeper.x_px), FIXED(sleeper.y_px));
}

static void put_to_sleep(void *game, void *entity) {
    (void)game;
    assert_non_null(sleepers_add(SLEEPERS(&world.store), entity, NULL));
    pool_remove(POOL(&world.pool), entity);
}

static bool never_sleeps(const void *entity) {
    return entity == world.carried;
}

static int worth(EntityKind kind) {
    return kind == KEY ? WAKE_VITAL_WORTH : 1;
}

static void stand_at(int x, int reserved) {
    static const WakeHooks hooks = {.kind_in_slot = kind_in_slot,
                                    .wake_from_slot = wake_from_slot,
                                    .wake_from_store = wake_from_store,
                                    .put_to_sleep = put_to_sleep,
                                    .never_sleeps = never_sleeps,
                                    .worth = worth};
    const Waking waking = {.hooks = &hooks,
                           .pool = POOL(&world.pool),
                           .reserved = reserved,
                           .store = SLEEPERS(&world.store),
                           .awake = world.awake,
                           .map = &world.map,
                           .changed = &world.changed,
                           .crowded = &world.crowded,
                           .retrying = &world.retrying};
    const Anchors anchors = {.list = {{x, 0}}, .count = 1};
    for (int i = 0; i < 20; i++) {
        chunk_stream_step(&world.map, &anchors, paint, NULL);
        waking_step(&waking, &anchors, ++world.tick);
    }
}

static void start(void) {
    ZERO(world);
    tilemap_start(&world.map, 200, 20, tiles);
}

TEST(what_finds_no_room_wakes_later_and_once_and_leaves_the_reserve) {
    start();
    for (int left = 10; left >= 0; left--) {
        stand_at(0, 1);
        assert_int_equal(world.pool.count, int_min(left, CAPACITY - 1));
        if (left > 0) {
            pool_remove(POOL(&world.pool), &world.pool.list[world.pool.end - 1]);
        }
    }
    assert_false(world.crowded || world.retrying);
}

TEST(a_vital_kind_displaces_the_cheapest_that_may_sleep_which_comes_back_later) {
    start();
    stand_at(0, 0);
    world.carried = &world.pool.list[0];
    stand_at(8, 0);
    assert_int_equal(world.pool.list[0].kind, MOTH);
    assert_int_equal(world.pool.list[1].kind, KEY);
    assert_int_equal(world.store.count, 1);
    pool_remove(POOL(&world.pool), &world.pool.list[1]);
    stand_at(8, 0);
    assert_int_equal(world.store.count, 0);
    assert_int_equal(world.pool.list[1].body.x, tile_middle(1));
}

TEST(only_what_never_sleeps_stays_awake_far_from_everyone) {
    start();
    stand_at(0, 0);
    world.carried = &world.pool.list[2];
    stand_at(150, 0);
    assert_int_equal(world.pool.count, 1);
    assert_int_equal(world.pool.list[2].kind, MOTH);
    assert_int_equal(world.store.count, CAPACITY - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_finds_no_room_wakes_later_and_once_and_leaves_the_reserve),
        cmocka_unit_test(a_vital_kind_displaces_the_cheapest_that_may_sleep_which_comes_back_later),
        cmocka_unit_test(only_what_never_sleeps_stays_awake_far_from_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
