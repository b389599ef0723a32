// A thing is the same from whichever side a player comes.
#include "game/sim/things/motion.h"
#include "game/sim/things/wake.h"
#include "tests/game/sim/every_kind.h"

#include <string.h>

#define FIRST_TICKS 16
#define CATCH_UP_TICKS 200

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
    wake_from_slot(kind, slot, x, y);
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
                   scene.store.count == (kind_traits(kind) & TRAIT_FLEETING ? 0 : 1);
        }
    }
    return true;
}

static Thing once_the_player_is_near(ThingKind kind, const Place *place, Side side) {
    draw_hall();
    first_moments(kind, place->slot, place->x, place->y, area_reaching(place->x, place->y, side),
                  FIRST_TICKS);
    scene.awake[0] = area_reaching(place->x, place->y, SIDE_COUNT);
    for (; scene.floor_ticks < FIRST_TICKS + CATCH_UP_TICKS; scene.floor_ticks++) {
        scene.events.count = 0;
        motion_step(&scene);
    }
    return scene.things.list[0];
}

// What a player has made, such as a bomb or a rope, may wait at the edge until all that it would
// reach is awake. It must then end up the same.
static bool only_waits(Side side, ThingKind kind, const Place *place) {
    const Thing late = once_the_player_is_near(kind, place, side);
    const Thing prompt = once_the_player_is_near(kind, place, SIDE_COUNT);
    return !kind_spawns(kind).where && !(kind_traits(kind) & TRAIT_HOSTILE) &&
           memcmp(&late, &prompt, sizeof late) == 0;
}

TEST(every_kind_begins_alike_at_each_edge_of_the_awake_area) {
    int differing = 0;
    EACH_KIND_AND_PLACE(kind, place) {
        for (Side side = 0; side < SIDE_COUNT; side++) {
            draw_hall();
            if (!is_the_same_from(side, kind, place->slot, place->x, place->y) &&
                !only_waits(side, kind, place)) {
                print_message("%s %s differs from side %d\n", name_of(kind), place->name, side);
                differing++;
            }
        }
    }
    assert_int_equal(differing, 0);
}

// APPROACH_SEEDS=20 make test-native ONLY=game/sim/approach tries more.
TEST(so_does_everything_on_the_floors_of_a_campaign) {
    int tried = 0;
    int differing = 0;
    for (long seed = 1; seed <= testing_number("APPROACH_SEEDS", 1); seed++) {
        EACH_CAMPAIGN_FLOOR (floor) {
            scene_generate(run_from((uint32_t)seed, *floor));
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
