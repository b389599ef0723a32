#include "engine/hash.h"
#include "engine/rng.h"
#include "engine/world/changed_tiles.h"
#include "engine/world/chunk_stream.h"
#include "tests/support/testing.h"

static const TileDef no_tiles[TILE_MAX_KINDS];
static TileMap map;
static ChangedTiles changed;
static int painted;

static Tile tile_for(int x, int y) {
    return changed_tiles_get(&changed, x, y) ? 1 : (Tile)hash_place(7, x, y);
}

static void paint(const void *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
    assert_ptr_equal(game, &changed);
    for (int i = 0; i < CHUNK_TILES; i++) {
        tiles[i] =
            tile_for(chunk_x * CHUNK_SIDE + i % CHUNK_SIDE, chunk_y * CHUNK_SIDE + i / CHUNK_SIDE);
    }
    painted++;
}

static void step_and_check(const Anchors *anchors) {
    painted = 0;
    chunk_stream_step(&map, anchors, paint, &changed);
    assert_true(map.resident_count <= CHUNKS_STREAMED);
    for (int i = 0; i < anchors->count; i++) {
        const Anchor at = anchors->list[i];
        const Box near =
            box_grown((Box){at.x, at.y, at.x + 1, at.y + 1}, RESIDENT_TILES_X, RESIDENT_TILES_Y);
        for (int y = near.top; y < near.bottom; y++) {
            for (int x = near.left; x < near.right; x++) {
                const bool inside = box_contains(tilemap_bounds(&map), x, y);
                assert_true(tilemap_at(&map, x, y) == (inside ? tile_for(x, y) : TILE_OUTSIDE));
            }
        }
    }
}

TEST(on_a_map_of_any_size_tiles_and_their_changes_are_there_after_any_jump) {
    const Anchor sizes[] = {{1, 1}, {17, 100}, {70, 70}, {1500, 3}, {1500, 100}};
    Rng rng = {1};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        tilemap_start(&map, sizes[size].x, sizes[size].y, no_tiles);
        ZERO(changed);
        Anchors anchors = {.count = MAX_PLAYERS};
        for (int tick = 0; tick < 1000; tick++) {
            Anchor *anchor = &anchors.list[tick % MAX_PLAYERS];
            if (rng_range(&rng, 0, 12) == 0) {
                anchor->x = rng_range(&rng, 0, map.width);
                anchor->y = rng_range(&rng, 0, map.height);
            }
            step_and_check(&anchors);
            tilemap_set(&map, anchor->x, anchor->y, 1);
            changed_tiles_set(&changed, anchor->x, anchor->y);
        }
    }
}

TEST(a_run_costs_one_chunk_a_tick_at_most_and_standing_still_costs_none) {
    tilemap_start(&map, MAP_MAX_WIDTH, MAP_MAX_HEIGHT, no_tiles);
    Anchors anchors = {.list = {{50, 50}, {1450, 50}}, .count = 2};
    for (int tick = 0; tick < 2 * 9; tick++) {
        chunk_stream_prepare(&map, &anchors, paint, &changed);
        assert_int_equal(map.resident_count, tick + 1);
    }
    // They meet in the middle.
    for (int tick = 0; tick <= 700 * 6; tick++) {
        anchors.list[0].x = 50 + tick / 6;
        anchors.list[1].x = 1450 - tick / 6;
        step_and_check(&anchors);
        assert_true(painted <= 1);
    }
    for (int tick = 0; tick < 25; tick++) {
        step_and_check(&anchors);
    }
    assert_int_equal(map.resident_count, 25);
    assert_int_equal(painted, 0);
}

TEST(the_bits_above_the_kind_are_layers_of_one_tile) {
    static const TileDef defs[TILE_MAX_KINDS] = {[3] = {.layers = TILE_ONE_WAY}};
    tilemap_start(&map, 1, 1, defs);
    *tilemap_claim(&map, 0, 0) = 3 | TILE_MAX_KINDS;
    assert_int_equal(tilemap_layers(&map, 0, 0), TILE_ONE_WAY | TILE_MAX_KINDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_map_of_any_size_tiles_and_their_changes_are_there_after_any_jump),
        cmocka_unit_test(a_run_costs_one_chunk_a_tick_at_most_and_standing_still_costs_none),
        cmocka_unit_test(the_bits_above_the_kind_are_layers_of_one_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
