// A thing is the same from whichever side a player comes.
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/motion.h"
#include "game/sim/things/wake.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#include <string.h>

#define FIRST_TICKS 16

// An awake area that has only just taken in a tile, coming from a side. SIDE_COUNT centres it.
static Box area_reaching(int x, int y, Side side) {
    Box area = box_grown((Box){x, y, x + 1, y + 1}, AWAKE_TILES_X, AWAKE_TILES_Y);
    area.bottom = side == SIDE_TOP ? y + 1 : area.bottom;
    area.top = side == SIDE_BOTTOM ? y : area.top;
    area.right = side == SIDE_LEFT ? x + 1 : area.right;
    area.left = side == SIDE_RIGHT ? x : area.left;
    return area;
}

// Wakes one thing alone, unseen, and returns it as it is after some ticks.
static Thing first_moments(ThingKind kind, TileKind slot, int x, int y, Box awake, int ticks) {
    ZERO(scene.things);
    ZERO(scene.store);
    scene.rng.state = 1;
    scene.awake[0] = awake;
    scene.players[0].status = PLAYER_EXITED;
    scene.enemies_frozen = false;
    spawn_from_slot(&scene, kind, slot, x, y);
    for (scene.floor_ticks = 0; (int)scene.floor_ticks < ticks; scene.floor_ticks++) {
        scene.events.count = 0;
        motion_step(&scene);
    }
    return scene.things.list[0];
}

// True if a thing that wakes at the edge does as one in the middle does, until it crosses the edge.
static bool is_the_same_from(Side side, ThingKind kind, TileKind slot, int x, int y) {
    const Box edge = area_reaching(x, y, side);
    for (int ticks = 1; ticks <= FIRST_TICKS; ticks++) {
        const Thing at_edge = first_moments(kind, slot, x, y, edge, ticks);
        const Thing inside =
            first_moments(kind, slot, x, y, area_reaching(x, y, SIDE_COUNT), ticks);
        if (memcmp(&at_edge, &inside, sizeof inside) != 0) {
            first_moments(kind, slot, x, y, edge, ticks);
            return inside.kind == kind && !wake_has_point(&scene, inside.body.x, inside.body.y) &&
                   scene.store.count == 1;
        }
    }
    return true;
}

TEST(every_kind_begins_alike_at_each_edge_of_the_awake_area) {
    static const struct {
        unsigned piles;
        TileKind slot;
        int x, y;
    } places[] = {
        {SPAWN_UNDER_ROOF, TILE_SLOT_FLYER, 4, 1},
        {SPAWN_ON_GROUND | SPAWN_AS_TREASURE | SPAWN_AS_LOOSE | SPAWN_AS_CHEST, TILE_SLOT_WALKER, 4,
         4},
        {SPAWN_ON_WALL, TILE_SLOT_DART_RIGHT, 1, 4},
        {SPAWN_IN_WATER, TILE_SLOT_WALKER, 10, 5},
    };
    for (ThingKind kind = 1; kind < kind_count; kind++) {
        for (int i = 0; i < COUNT_OF(places); i++) {
            for (Side side = 0; side < SIDE_COUNT && (kind_spawns(kind).where & places[i].piles);
                 side++) {
                scene_draw("##############\n"
                           "#............#\n"
                           "#............#\n"
                           "#............#\n"
                           "#......1.....#\n"
                           "########~~~~~#\n"
                           "########~~~~~#\n");
                if (!is_the_same_from(side, kind, places[i].slot, places[i].x, places[i].y)) {
                    fail_msg("kind %d differs from side %d", kind, side);
                }
            }
        }
    }
}

// APPROACH_SEEDS=20 make test-native ONLY=sim/approach tries more.
TEST(so_does_everything_on_the_floors_of_a_campaign) {
    int tried = 0;
    int differing = 0;
    for (long seed = 1; seed <= testing_number("APPROACH_SEEDS", 1); seed++) {
        for (int floor = 1; floor <= floor_count(RUN_CAMPAIGN); floor++) {
            scene_generate(
                (RunSetup){.seed = (uint32_t)seed, .floor = (uint16_t)floor, .player_count = 1});
            scene_load_all();
            for (int i = 0; i < scene.plan.width * scene.plan.height; i++) {
                const int x = i % scene.plan.width;
                const int y = i / scene.plan.width;
                const Tile slot = tilemap_at(&scene.terrain.map, x, y);
                const ThingKind kind =
                    tile_is_slot(slot) ? spawn_kind_in_slot(&scene, slot, x, y) : 0;
                for (Side side = 0; side < SIDE_COUNT && kind_rules(kind).think; side++) {
                    tried++;
                    differing += !is_the_same_from(side, kind, tile_kind(slot), x, y);
                }
            }
        }
    }
    print_message("%d of %d approaches differ\n", differing, tried);
    assert_true(tried > 1000);
    assert_int_equal(differing, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_begins_alike_at_each_edge_of_the_awake_area),
        cmocka_unit_test(so_does_everything_on_the_floors_of_a_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
