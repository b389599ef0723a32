// The one floor event that changes tiles.
#include "game/sim/floor/dig.h"
#include "game/sim/floor/spawn_tables.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"
#include "tools/prove/prover.h"

#include "content.h"
#include <glib.h>

static Player *const player = &scene.players[0];

// Starts the next flooded floor, counting through seeds and floors.
static void next_flood(uint32_t *search) {
    FloorId floor;
    do {
        ++*search;
        floor = floor_list_pick(*search % (uint32_t)floor_count(RUN_CAMPAIGN, USUAL_BRANCH));
    } while (scene_floor_event_of(*search, floor, false) != FLOOR_EVENT_FLOOD);
    scene_generate(run_from(*search, floor));
    scene_load_all();
    assert_int_equal(scene.floor_event.kind, FLOOR_EVENT_FLOOD);
}

static Tile *copy_tiles(void) {
    const int width = scene.plan.width;
    Tile *tiles = g_new(Tile, (size_t)width * scene.plan.height);
    for (int i = 0; i < width * scene.plan.height; i++) {
        tiles[i] = tilemap_at(&scene.terrain.map, i % width, i / width);
    }
    return tiles;
}

TEST(a_flood_fills_what_is_dug_and_is_the_same_when_painted_again) {
    uint32_t search = 0;
    for (int floor = 0; floor < 4; floor++) {
        next_flood(&search);
        int dug = 0;
        for (int x = 1; x < scene.plan.width - 1; x += 2) {
            const int y = scene.floor_event.water_row - 2 + x % 13;
            if (dig_tile(&scene, x, y, BLAME_NOBODY)) {
                assert_int_equal(!!(tilemap_at(&scene.terrain.map, x, y) & TILE_WATER),
                                 y >= scene.floor_event.water_row);
                dug++;
            }
        }
        assert_true(dug > 10);
        g_autofree Tile *before = copy_tiles();
        tilemap_reset(&scene.terrain.map, scene.plan.width, scene.plan.height);
        scene_load_all();
        g_autofree Tile *after = copy_tiles();
        assert_memory_equal(before, after, (size_t)scene.plan.width * scene.plan.height);
    }
}

// Marks all the water that can be swum through from a tile.
static void swim_from(const Tile *tiles, bool *swum, int at) {
    const unsigned layers = tile_layers(tiles[at]);
    if (!swum[at] && (layers & TILE_WATER) && !(layers & TILE_SOLID)) {
        swum[at] = true;
        const int steps[] = {1, -1, scene.plan.width, -scene.plan.width};
        for (int i = 0; i < COUNT_OF(steps); i++) {
            swim_from(tiles, swum, at + steps[i]);
        }
    }
}

// Works outward from the exit's own water. Other water is as good if the prover finds a way
// overland from its surface to the surface of good water.
static void find_good_water(Prover *prover, const Tile *tiles, bool *good) {
    const int width = scene.plan.width;
    const int row = scene.floor_event.water_row;
    bool tried[FLOOR_MAX_WIDTH] = {0};
    swim_from(tiles, good, scene.plan.exit_y * width + scene.plan.exit_x);
    for (int x = 0; x < width; x++) {
        Box shore = {x, row, x, row + 1};
        while (good[row * width + shore.right] && !tried[shore.right]) {
            tried[shore.right++] = true;
        }
        if (shore.right == x) {
            continue;
        }
        Place stuck;
        int macro = 0;
        prover_all_reach(prover, tilemap_bounds(&scene.terrain.map), shore, &stuck);
        for (int from = 0; from < width; from++) {
            if (prover_distance(prover, (Place){from, row, REST_STANDING}, &macro) >= 0) {
                swim_from(tiles, good, row * width + from);
            }
        }
        x = 0;
    }
}

// Every dry place leads to water, and all water leads to the exit. FLOODS sets how many floors.
TEST(a_flooded_floor_can_be_finished_from_everywhere_without_tools) {
    const long floors = testing_number("FLOODS", 8);
    uint32_t search = 0;
    for (long floor = 0; floor < floors; floor++) {
        next_flood(&search);
        const int width = scene.plan.width;
        const int row = scene.floor_event.water_row;
        g_autofree Tile *tiles = copy_tiles();
        g_autofree bool *good = g_new0(bool, (size_t)width *scene.plan.height);
        Prover *prover = prover_new(width, scene.plan.height);
        prover_set_tiles(prover, tiles);
        prover_enter(prover, scene.plan.entrance_x, scene.plan.entrance_y);
        Place stuck;
        if (!prover_all_reach(prover, (Box){0, 0, width, row},
                              (Box){0, row, width, scene.plan.height}, &stuck)) {
            fail_msg("seed %u floor %d row %d: stuck at %d, %d", search, scene.run.floor, row,
                     stuck.x, stuck.y);
        }
        find_good_water(prover, tiles, good);
        for (int x = 0; x < width; x++) {
            // A pool that is higher than the flood has its own surface, which counts as dry.
            const bool is_surface = tiles[row * width + x] != TILE_CRUMBLING &&
                                    !(tiles[(row - 1) * width + x] & TILE_WATER);
            if (is_surface && prover_may_enter(prover, x, row) && !good[row * width + x]) {
                fail_msg("seed %u floor %d: no way on from the water at %d, %d", search,
                         scene.run.floor, x, row);
            }
        }
        prover_free(prover);
    }
}

TEST(a_drowned_exit_can_be_entered_by_a_swimmer) {
    scene_draw("1..\n#.#\n#.#\n#X#\n");
    scene.floor_event.water_row = 1;
    for (int y = 1; y < 4; y++) {
        TileMap *map = &scene.terrain.map;
        tilemap_set(map, 1, y, floor_event_flooded(&scene.floor_event, tilemap_at(map, 1, y), y));
    }
    player->mover = mover_standing(tile_middle(1), tile_start(2));
    scene_hold(MOVE_DOWN, 60);
    scene_hold(MOVE_UP, 2);
    assert_int_equal(player->status, PLAYER_EXITED);
}

TEST(water_takes_no_key_idol_or_supplies_from_its_slot) {
    scene_draw("1\n");
    for (int chapter = 0; chapter <= CHAPTER_ABYSS; chapter++) {
        scene.plan.spec.chapter = (uint8_t)chapter;
        for (int slot = TILE_SLOT_IDOL; slot <= TILE_SLOT_SUPPLIES; slot++) {
            for (int x = 0; x < 20; x++) {
                assert_int_equal(spawn_kind_in_slot(&scene, (Tile)(slot | TILE_WATER), x, 1),
                                 spawn_kind_in_slot(&scene, (Tile)slot, x, 1));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_fills_what_is_dug_and_is_the_same_when_painted_again),
        cmocka_unit_test(a_flooded_floor_can_be_finished_from_everywhere_without_tools),
        cmocka_unit_test(a_drowned_exit_can_be_entered_by_a_swimmer),
        cmocka_unit_test(water_takes_no_key_idol_or_supplies_from_its_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
