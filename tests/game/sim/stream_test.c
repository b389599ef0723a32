#include "content.h"
#include "game/sim/floor/dig.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/stream.h"
#include "game/sim/things/climbable.h"
#include "game/sim/things/wake.h"
#include "tests/support/mash.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"
#include "tools/audit/whole_floor.h"

// Any query that meets an absent chunk traps in this build, so every test here checks that too.

static TileMap *const map = &scene.terrain.map;

static void enter_abyss(uint32_t seed, uint8_t players, bool calm) {
    scene_generate((RunSetup){
        .seed = seed, .floor = 1, .mode = RUN_ABYSS, .player_count = players, .calm = calm});
}

static void go_far_from(int x, int y) {
    scene_warp(0, 2 * x < map->width ? map->width - 9 : 9,
               2 * y < map->height ? map->height - 9 : 9);
    assert_false(tilemap_has_chunk(map, x / CHUNK_SIDE, y / CHUNK_SIDE));
}

static void evict_all(void) {
    tilemap_reset(map, map->width, map->height);
}

TEST(digging_every_tile_of_the_largest_floor_survives_eviction) {
    enter_abyss(1, 1, true);
    assert_int_equal(map->width, FLOOR_MAX_WIDTH);
    assert_int_equal(map->height, FLOOR_MAX_HEIGHT);
    static Tile flat[FLOOR_MAX_HEIGHT][FLOOR_MAX_WIDTH];
    Rng rng = {3};
    for (int percent = 30; percent <= 100; percent += 70) {
        scene_load_all();
        for (int i = 0; i < map->width * map->height; i++) {
            if (rng_range(&rng, 0, 100) < percent) {
                dig_tile(&scene, i % map->width, i / map->width, BLAME_NOBODY);
            }
        }
        for (int i = 0; i < map->width * map->height; i++) {
            flat[i / map->width][i % map->width] = tilemap_at(map, i % map->width, i / map->width);
        }
        evict_all();
        scene_load_all();
        for (int i = 0; i < map->width * map->height; i++) {
            const Tile tile = tilemap_at(map, i % map->width, i / map->width);
            assert_int_equal(tile, flat[i / map->width][i % map->width]);
            const TileKind above = tile_kind(tilemap_at(map, i % map->width, i / map->width - 1));
            const bool footing = above >= TILE_ENTRANCE && above <= TILE_CHECKPOINT;
            assert_true(percent < 100 || footing || !(tile_traits(tile) & TILE_BLASTABLE));
        }
    }
}

static bool breach_pool_on_a_border(void) {
    for (int i = 0; i < scene.plan.pool_count; i++) {
        const Box pool = pool_tiles(&scene.plan.pools[i]);
        if (pool.left / CHUNK_SIDE == (pool.right - 1) / CHUNK_SIDE) {
            continue;
        }
        scene_load_all();
        static Game whole;
        whole = scene;
        for (int y = 0; y < CHUNK_ROWS; y++) {
            tilemap_evict(map, (pool.right - 1) / CHUNK_SIDE, y);
        }
        if (pool.left % CHUNK_SIDE > CHUNK_SIDE - 2 ||
            !dig_tile(&scene, pool.left - 1, pool.top, BLAME_NOBODY) ||
            scene.liquids.drained_rows[i] == 0) {
            scene = whole;
            continue;
        }
        dig_tile(&whole, pool.left - 1, pool.top, BLAME_NOBODY);
        evict_all();
        scene_load_all();
        for (int y = pool.top; y < pool.bottom; y++) {
            for (int x = pool.left; x < pool.right; x++) {
                assert_int_equal(tilemap_at(map, x, y), tilemap_at(&whole.terrain.map, x, y));
                assert_true(y > pool.top || !(tilemap_at(map, x, y) & TILE_LIQUID));
            }
        }
        return true;
    }
    return false;
}

TEST(a_pool_across_a_border_drains_the_same_whatever_is_resident) {
    int tried = 0;
    for (uint32_t seed = 0; seed < 200 && tried < 5; seed++) {
        scene_generate((RunSetup){.seed = seed, .floor = 4, .player_count = 1});
        tried += breach_pool_on_a_border();
    }
    assert_int_equal(tried, 5);
}

// Counts everything on the floor by kind, wherever it is: in its slot, awake or stored.
static void take_census(const WholeFloor *floor, int counts[MAX_KINDS]) {
    bytes_fill(counts, 0, MAX_KINDS * sizeof counts[0]);
    for (int i = 0; i < floor->width * floor->height; i++) {
        const int x = i % floor->width;
        const int y = i / floor->width;
        if (tile_is_slot(floor->tiles[i]) && !changed_tiles_get(&scene.changed_tiles, x, y)) {
            counts[spawn_kind_in_slot(&scene, floor->tiles[i], x, y)]++;
        }
    }
    for (int i = 0; i < scene.things.end; i++) {
        counts[scene.things.list[i].kind]++;
    }
    for (int i = 0; i < scene.store.count; i++) {
        counts[scene.store.list[i].kind]++;
    }
    counts[THING_NONE] = 0;
}

TEST(nothing_is_doubled_or_lost_over_a_hundred_reloads) {
    enter_abyss(2, 1, false);
    g_autofree WholeFloor *floor = whole_floor_make(2, floor_id(RUN_ABYSS, 1));
    int expected[MAX_KINDS];
    take_census(floor, expected);
    Rng rng = {9};
    int removed = 0;
    for (int reload = 0; reload < 100; reload++) {
        const Room *room = &scene.plan.rooms[scene.plan.path[rng_range(&rng, 1, 5)]];
        const int x = room->x * CELL_WIDTH + rng_range(&rng, 0, room->columns * CELL_WIDTH);
        const int y = room->y * CELL_HEIGHT + rng_range(&rng, 0, room->rows * CELL_HEIGHT);
        scene_warp(0, x, y);
        // Some are killed or taken, and some carried to where the player is.
        for (int i = rng_range(&rng, 0, 4); i < scene.things.end; i += 12) {
            Thing *thing = &scene.things.list[i];
            if (thing->kind != THING_NONE && reload % 3 == 0) {
                expected[thing->kind]--;
                things_remove(&scene.things, thing);
                removed++;
            } else if (thing->kind != THING_NONE) {
                thing->body.x = scene.players[0].mover.body.x;
                thing->body.y = scene.players[0].mover.body.y;
                thing->untouched = false;
            }
        }
        go_far_from(x, y);
        int counts[MAX_KINDS];
        take_census(floor, counts);
        assert_memory_equal(counts, expected, sizeof counts);
    }
    assert_true(removed > 5);
    assert_true(scene.store.count > 5);
}

TEST(a_rope_and_a_lit_bomb_are_as_they_were_left) {
    enter_abyss(3, 1, true);
    scene_tap(INPUT_ROPE);
    scene_hold(0, 60);
    scene_tap(MOVE_DOWN | INPUT_BOMB);
    const Box rope = climbable_box(scene_find(THING_ROPE));
    const int fuse = scene_find(THING_BOMB)->timer;
    go_far_from(scene.plan.entrance_x, scene.plan.entrance_y);
    scene_hold(0, 200);
    assert_int_equal(scene_count(THING_ROPE) + scene_events(EVENT_BLAST), 0);
    scene_warp(0, scene.plan.entrance_x, scene.plan.entrance_y);
    assert_true(box_equals(climbable_box(scene_find(THING_ROPE)), rope));
    assert_int_equal(scene_find(THING_BOMB)->timer, fuse);
}

static void assert_resident_round_players(void) {
    for (int i = 0; i < scene.run.player_count; i++) {
        const Body *body = &scene.players[i].mover.body;
        for (int corner = 0; corner < 9; corner++) {
            const int x =
                int_clamp(tile_containing(body->x) + (corner % 3 - 1) * 20, 0, map->width - 1);
            const int y =
                int_clamp(tile_containing(body->y) + (corner / 3 - 1) * 20, 0, map->height - 1);
            assert_true(tilemap_has_chunk(map, x / CHUNK_SIDE, y / CHUNK_SIDE));
        }
    }
}

static int chunks_gained(const TileMap *before) {
    int gained = 0;
    for (int i = 0; i < CHUNK_COLUMNS * CHUNK_ROWS; i++) {
        gained += tilemap_has_chunk(map, i % CHUNK_COLUMNS, i / CHUNK_COLUMNS) &&
                  !tilemap_has_chunk(before, i % CHUNK_COLUMNS, i / CHUNK_COLUMNS);
    }
    return gained;
}

TEST(four_players_crossing_distant_corners_at_top_speed_need_one_chunk_a_tick) {
    enter_abyss(4, 4, true);
    static TileMap before;
    for (int tick = -60; tick < 250; tick++) {
        for (int i = 0; i < MAX_PLAYERS; i++) {
            Body *body = &scene.players[i].mover.body;
            body->x = tile_start(48 + 96 * i) + int_max(tick, 0) * MOVER_RUN_SPEED;
            body->y = tile_start(56 + 32 * (i % 2)) + int_max(tick, 0) * BODY_FALL_SPEED;
        }
        bytes_copy(before.buffer_of, map->buffer_of, sizeof before.buffer_of);
        stream_step(&scene, true);
        assert_resident_round_players();
        assert_true(map->resident_count <= CHUNKS_STREAMED);
        assert_true(tick < 0 || chunks_gained(&before) <= 1);
    }
}

TEST(a_party_that_is_together_has_two_rings_of_chunks_and_no_more) {
    enter_abyss(4, 2, true);
    for (int tick = 0; tick < 40; tick++) {
        for (int i = 0; i < 2; i++) {
            scene.players[i].mover.body.x = tile_start(270 + i);
            scene.players[i].mover.body.y = tile_start(140);
        }
        stream_step(&scene, true);
    }
    assert_int_equal(map->resident_count, 25);
}

static uint32_t mash_with_warps(bool everything_loaded) {
    enter_abyss(5, 4, false);
    Rng rng = {21};
    Input inputs[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < 4000; tick++) {
        if (tick % 50 == 0) {
            const int x = rng_range(&rng, 1, 16) * CHUNK_SIDE;
            const int y = rng_range(&rng, 1, 8) * CHUNK_SIDE;
            const int player = tick / 50 % MAX_PLAYERS;
            scene_warp(player, x, y);
            scene.players[player].bombs = scene.players[player].ropes = 9;
        }
        if (everything_loaded) {
            scene_load_all();
        }
        mash(&rng, inputs);
        scene_step(inputs);
        assert_resident_round_players();
    }
    assert_true(scene_events(EVENT_BLAST) > 20);
    return scene_hash();
}

TEST(play_ends_in_the_same_state_with_every_chunk_loaded) {
    assert_int_equal(mash_with_warps(false), mash_with_warps(true));
}

TEST(a_bomb_near_the_edge_of_what_is_awake_waits_whole_or_goes_off_whole) {
    int waited = 0;
    for (int inset = 0; inset < 6; inset++) {
        enter_abyss(6, 1, true);
        scene_warp(0, 256, 128);
        scene_hold(0, 120);
        const int x = scene.awake[0].right - 1 - inset;
        const int y = (scene.awake[0].top + scene.awake[0].bottom) / 2;
        for (int i = 0; i < 9; i++) {
            tilemap_set(map, x - 1 + i % 3, y - 1 + i / 3, i == 4 ? TILE_AIR : TILE_ROCK);
        }
        scene_add_blamed(THING_BOMB, x, y)->timer = 3;
        const Thing *pot = scene_add(THING_POT, x, y);
        scene_hold(0, 30);
        const int blasts = scene_events(EVENT_BLAST);
        assert_int_equal(blasts, inset >= 3);
        assert_int_equal(changed_tiles_get(&scene.changed_tiles, x + 1, y), blasts);
        assert_int_equal(pot->kind != THING_POT, blasts);
        waited += !blasts;
        scene_warp(0, x - 8, y);
        scene_hold(0, 30);
        assert_int_equal(scene_events(EVENT_BLAST), 1);
    }
    assert_int_equal(waited, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(digging_every_tile_of_the_largest_floor_survives_eviction),
        cmocka_unit_test(a_pool_across_a_border_drains_the_same_whatever_is_resident),
        cmocka_unit_test(nothing_is_doubled_or_lost_over_a_hundred_reloads),
        cmocka_unit_test(a_rope_and_a_lit_bomb_are_as_they_were_left),
        cmocka_unit_test(four_players_crossing_distant_corners_at_top_speed_need_one_chunk_a_tick),
        cmocka_unit_test(a_party_that_is_together_has_two_rings_of_chunks_and_no_more),
        cmocka_unit_test(play_ends_in_the_same_state_with_every_chunk_loaded),
        cmocka_unit_test(a_bomb_near_the_edge_of_what_is_awake_waits_whole_or_goes_off_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
