#include "sim/dig.h"
#include "sim/folk/clock.h"
#include "sim/slots.h"
#include "sim/stream.h"
#include "sim/thing_kinds.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"
#include "tools/prove/prover.h"

#include <glib.h>
#include <stdlib.h>

static Player *const player = &scene.players[0];

static void draw_under(OmenKind kind) {
    scene_draw("##############################\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#..............1.............#\n"
               "##############################\n");
    omen_begin(&scene, kind);
}
enum { START_X = 15, GROUND_Y = 5 };

static OmenKind omen_of(uint32_t seed, int floor, bool calm) {
    scene.run = (RunSetup){.player_count = 1, .calm = calm};
    ZERO(scene.omen);
    plan_make(&scene.plan, seed, RUN_CAMPAIGN, floor);
    omen_choose(&scene);
    return scene.omen.kind;
}

TEST(a_third_of_floors_have_an_omen_but_never_the_first_an_arena_or_calm) {
    int counts[OMEN_KIND_COUNT] = {0};
    int floors = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        for (int floor = 1; floor <= floor_count(RUN_CAMPAIGN); floor++) {
            assert_int_equal(omen_of(seed, floor, true), OMEN_NONE);
            const OmenKind kind = omen_of(seed, floor, false);
            if (floor == 1 || scene.plan.spec.builder == BUILDER_ARENA) {
                assert_int_equal(kind, OMEN_NONE);
            } else {
                counts[kind]++;
                floors++;
            }
        }
    }
    assert_in_range(100 * counts[OMEN_NONE] / floors, 62, 71);
    for (int kind = 1; kind < OMEN_KIND_COUNT; kind++) {
        assert_true(counts[kind] >= 3);
    }
}

// Starts the next flooded floor, counting through seeds and floors.
static void next_flood(uint32_t *search) {
    int floor = 0;
    do {
        ++*search;
        floor = 1 + (int)(*search % (uint32_t)floor_count(RUN_CAMPAIGN));
    } while (omen_of(*search, floor, false) != OMEN_FLOOD);
    scene_generate((RunSetup){.seed = *search, .floor = (uint16_t)floor, .player_count = 1});
    scene_load_all();
    assert_int_equal(scene.omen.kind, OMEN_FLOOD);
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
            const int y = scene.omen.water_row - 2 + x % 13;
            if (dig_tile(&scene, x, y)) {
                assert_int_equal(!!(tilemap_at(&scene.terrain.map, x, y) & TILE_WATER),
                                 y >= scene.omen.water_row);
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
    const int row = scene.omen.water_row;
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
    const char *count = getenv("FLOODS");
    uint32_t search = 0;
    for (long floor = 0; floor < (count ? strtol(count, NULL, 10) : 8); floor++) {
        next_flood(&search);
        const int width = scene.plan.width;
        const int row = scene.omen.water_row;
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
            if (prover_may_enter(prover, x, row) && !good[row * width + x]) {
                fail_msg("seed %u floor %d: no way on from the water at %d, %d", search,
                         scene.run.floor, x, row);
            }
        }
        prover_free(prover);
    }
}

TEST(a_drowned_exit_can_be_entered_by_a_swimmer) {
    scene_draw("1..\n#.#\n#.#\n#X#\n");
    scene.omen.water_row = 1;
    for (int y = 1; y < 4; y++) {
        TileMap *map = &scene.terrain.map;
        tilemap_set(map, 1, y, omen_flooded(&scene.omen, tilemap_at(map, 1, y), y));
    }
    player->mover = mover_standing(tile_middle(1), tile_start(2));
    scene_hold(MOVE_DOWN, 60);
    scene_hold(MOVE_UP, 2);
    assert_int_equal(player->status, PLAYER_EXITED);
}

TEST(tremors_bring_down_stones_after_a_lull_and_leave_the_rock_whole) {
    draw_under(OMEN_TREMORS);
    scene_hold(0, 6 * TICKS_PER_SECOND);
    assert_int_equal(scene_events(EVENT_RUMBLE), 0);
    scene_hold(0, 5 * TICKS_PER_SECOND);
    assert_int_equal(scene_events(EVENT_BREAK), 6);
    assert_int_equal(scene_events(EVENT_DIG), 0);
}

static int drift_of_a_jump_px(void) {
    const Fixed x = player->mover.body.x;
    scene_hold(MOVE_JUMP, 40);
    scene_hold(0, 1);
    return fixed_floor(player->mover.body.x - x);
}

TEST(a_gust_is_foretold_and_carries_only_the_airborne) {
    draw_under(OMEN_GALE);
    scene_hold(0, 300);
    assert_int_equal(scene.omen.wind, 1);
    assert_int_equal(drift_of_a_jump_px(), 0);
    scene_hold(0, 60);
    assert_int_equal(player->mover.body.x, tile_middle(START_X));
    assert_true(drift_of_a_jump_px() > TILE_PX);
}

TEST(a_gold_rush_pays_double_until_its_time_is_up) {
    draw_under(OMEN_GOLD_RUSH);
    scene_add(THING_GOLD, START_X, GROUND_Y);
    scene_hold(0, GOLD_RUSH_TICKS);
    assert_int_equal(player->gold, 1000);
    scene_add(THING_GOLD, START_X, GROUND_Y);
    scene_hold(0, 2);
    assert_int_equal(player->gold, 1500);
}

TEST(midges_bite_only_those_who_stand_still) {
    for (int paces = 0; paces < 2; paces++) {
        draw_under(OMEN_SWARM);
        for (int turn = 0; turn < 20; turn++) {
            scene_hold(!paces ? 0 : turn % 2 ? MOVE_LEFT : MOVE_RIGHT, 40);
        }
        assert_true(scene_events(EVENT_FLUTTER) > 0);
        assert_int_equal(player->cause, paces ? CAUSE_NONE : CAUSE_THING + THING_MIDGES);
    }
}

TEST(the_restless_dead_make_one_rush_that_can_be_stepped_away_from) {
    for (int flees = 0; flees < 2; flees++) {
        draw_under(OMEN_RESTLESS_DEAD);
        harm_destroy(&scene, scene_add(THING_GRUB, START_X + 1, GROUND_Y));
        scene_hold(0, 50);
        assert_int_equal(player->cause, CAUSE_NONE);
        scene_hold(flees ? MOVE_LEFT : 0, 70);
        assert_int_equal(player->cause, flees ? CAUSE_NONE : CAUSE_THING + THING_GRUDGE);
        assert_int_equal(scene_count(THING_GRUDGE), 0);
    }
}

TEST(a_short_clock_has_three_fifths_of_the_time) {
    draw_under(OMEN_SHORT_CLOCK);
    clock_begin(&scene);
    assert_int_equal(scene.folk.ticks_left, CLOCK_LEAST_TICKS * 3 / 5);
}

TEST(a_slumber_lasts_until_a_whip_cracks) {
    draw_under(OMEN_SLUMBER);
    scene.hushed = true;
    const Thing *grub = scene_add(THING_GRUB, 4, GROUND_Y);
    scene_hold(MOVE_RIGHT | MOVE_JUMP, 400);
    assert_int_equal(grub->body.x, tile_middle(4));
    scene_tap(INPUT_WHIP);
    scene_hold(0, 10);
    assert_int_not_equal(grub->body.x, tile_middle(4));
}

TEST(firedamp_runs_from_pot_to_pot_without_breaking_rock) {
    draw_under(OMEN_FIREDAMP);
    scene_add(THING_POT, START_X + 4, GROUND_Y);
    scene_add(THING_POT, START_X + 5, GROUND_Y);
    harm_destroy(&scene, scene_add(THING_POT, START_X + 3, GROUND_Y));
    scene_hold(0, 200);
    assert_int_equal(scene_events(EVENT_BLAST), 3);
    assert_int_equal(scene_events(EVENT_DIG), 0);
    assert_int_equal(player->cause, CAUSE_NONE);
}

TEST(poachers_leave_traps_in_place_of_creatures) {
    draw_under(OMEN_POACHERS);
    int snares = 0;
    for (int x = 0; x < 100; x++) {
        const ThingKind kind = slots_kind(&scene, x % 2 ? TILE_SLOT_WALKER : TILE_SLOT_FLYER, x, 1);
        assert_false(thing_defs[kind].traits & TRAIT_LIVING);
        snares += kind == THING_SNARE;
    }
    assert_true(snares > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_third_of_floors_have_an_omen_but_never_the_first_an_arena_or_calm),
        cmocka_unit_test(a_flood_fills_what_is_dug_and_is_the_same_when_painted_again),
        cmocka_unit_test(a_flooded_floor_can_be_finished_from_everywhere_without_tools),
        cmocka_unit_test(a_drowned_exit_can_be_entered_by_a_swimmer),
        cmocka_unit_test(tremors_bring_down_stones_after_a_lull_and_leave_the_rock_whole),
        cmocka_unit_test(a_gust_is_foretold_and_carries_only_the_airborne),
        cmocka_unit_test(a_gold_rush_pays_double_until_its_time_is_up),
        cmocka_unit_test(midges_bite_only_those_who_stand_still),
        cmocka_unit_test(the_restless_dead_make_one_rush_that_can_be_stepped_away_from),
        cmocka_unit_test(a_short_clock_has_three_fifths_of_the_time),
        cmocka_unit_test(a_slumber_lasts_until_a_whip_cracks),
        cmocka_unit_test(firedamp_runs_from_pot_to_pot_without_breaking_rock),
        cmocka_unit_test(poachers_leave_traps_in_place_of_creatures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
