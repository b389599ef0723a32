#include "game/gen/stages.h"
#include "tests/support/testing.h"
#include "tools/audit/audit.h"

static void set_tile(WholeFloor *floor, int x, int y, Tile tile) {
    floor->tiles[y * floor->width + x] = tile;
}

static void fill(WholeFloor *floor, Box box, Tile tile) {
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            set_tile(floor, x, y, tile);
        }
    }
}

static int find(const WholeFloor *floor, Tile tile) {
    const Tile *found = memchr(floor->tiles, tile, (size_t)floor->width * (size_t)floor->height);
    return found ? (int)(found - floor->tiles) : -1;
}

// The first sound campaign floor that has this tile.
static WholeFloor *floor_with(Tile tile) {
    for (int number = 1; number <= floor_count(RUN_CAMPAIGN, USUAL_BRANCH); number++) {
        WholeFloor *floor = whole_floor_make(1, floor_id(RUN_CAMPAIGN, number));
        if (find(floor, tile) >= 0) {
            assert_null(audit_floor(floor));
            return floor;
        }
        g_free(floor);
    }
    fail_msg("no floor has tile %d", tile);
    return NULL;
}

static void assert_fault(const WholeFloor *floor, const char *words) {
    g_autofree char *fault = audit_floor(floor);
    if (!fault || !strstr(fault, words)) {
        fail_msg("wanted '%s' but got '%s'", words, fault ? fault : "no fault");
    }
}

TEST(a_sealed_exit_is_caught) {
    g_autofree WholeFloor *floor = floor_with(TILE_EXIT);
    const int x = floor->plan.exit_x;
    const int y = floor->plan.exit_y;
    fill(floor, (Box){x - 1, y - 1, x + 2, y + 2}, TILE_ROCK);
    set_tile(floor, x, y, TILE_EXIT);
    assert_fault(floor, "unwinnable");
}

TEST(a_pit_is_caught) {
    g_autofree WholeFloor *floor = whole_floor_make(1, floor_id(RUN_CAMPAIGN, 1));
    fill(floor, (Box){0, 0, floor->width, floor->height}, TILE_ROCK);
    fill(floor, (Box){2, 2, 20, 6}, TILE_AIR);
    set_tile(floor, 3, 5, TILE_ENTRANCE);
    set_tile(floor, 18, 5, TILE_EXIT);
    fill(floor, (Box){10, 6, 12, 10}, TILE_AIR);
    assert_fault(floor, "soft lock: stuck at x=10 y=9");
}

TEST(a_key_behind_its_own_lock_is_caught) {
    g_autofree WholeFloor *floor = floor_with(TILE_SLOT_KEY_1);
    floor->tiles[find(floor, TILE_SLOT_KEY_1)] = TILE_AIR;
    set_tile(floor, floor->plan.exit_x, floor->plan.exit_y - 1, TILE_SLOT_KEY_1);
    assert_fault(floor, "unwinnable");
}

TEST(a_key_that_can_be_left_behind_for_good_is_caught) {
    g_autofree WholeFloor *floor = whole_floor_make(1, floor_id(RUN_CAMPAIGN, 1));
    fill(floor, (Box){0, 0, floor->width, floor->height}, TILE_ROCK);
    fill(floor, (Box){2, 2, 10, 6}, TILE_AIR);
    fill(floor, (Box){10, 2, 20, 12}, TILE_AIR);
    fill(floor, (Box){15, 2, 16, 12}, TILE_GATE_1);
    set_tile(floor, 6, 5, TILE_ENTRANCE);
    set_tile(floor, 2, 5, TILE_SLOT_KEY_1);
    set_tile(floor, 18, 11, TILE_EXIT);
    assert_fault(floor, "soft lock");
}

TEST(a_missing_checkpoint_or_landmark_is_caught) {
    g_autofree WholeFloor *floor = floor_with(TILE_CHECKPOINT);
    while (find(floor, TILE_CHECKPOINT) >= 0) {
        floor->tiles[find(floor, TILE_CHECKPOINT)] = TILE_AIR;
    }
    assert_fault(floor, "with no checkpoint");
    for (int i = 0; i < floor->plan.room_count; i++) {
        floor->plan.rooms[i].role = ROLE_PLAIN;
    }
    assert_fault(floor, "0 landmarks");
}

// Puts a tile in the first open place of a room.
static void put_in_room(WholeFloor *floor, int room, Tile tile) {
    const Box box = room_tiles(&floor->plan.rooms[room]);
    const int width = box.right - box.left;
    int i = 0;
    while (whole_floor_at(floor, box.left + i % width, box.top + i / width) != TILE_AIR) {
        i++;
    }
    set_tile(floor, box.left + i % width, box.top + i / width, tile);
}

TEST(a_creature_in_the_first_room_or_by_a_checkpoint_is_caught) {
    g_autofree WholeFloor *floor = floor_with(TILE_CHECKPOINT);
    const int at = find(floor, TILE_CHECKPOINT);
    put_in_room(
        floor,
        plan_room_at(&floor->plan, at % floor->width / CELL_WIDTH, at / floor->width / CELL_HEIGHT),
        TILE_SLOT_FLYER);
    assert_fault(floor, "a checkpoint in a fight");
    put_in_room(floor, floor->plan.entrance_room, TILE_SLOT_WALKER);
    assert_fault(floor, "in the first room");
}

TEST(a_checkpoint_that_comes_too_soon_is_caught) {
    g_autofree WholeFloor *floor = floor_with(TILE_EXIT);
    put_in_room(floor, floor->plan.path[1], TILE_CHECKPOINT);
    assert_fault(floor, "a checkpoint after only 5 seconds");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_exit_is_caught),
        cmocka_unit_test(a_pit_is_caught),
        cmocka_unit_test(a_key_behind_its_own_lock_is_caught),
        cmocka_unit_test(a_key_that_can_be_left_behind_for_good_is_caught),
        cmocka_unit_test(a_missing_checkpoint_or_landmark_is_caught),
        cmocka_unit_test(a_creature_in_the_first_room_or_by_a_checkpoint_is_caught),
        cmocka_unit_test(a_checkpoint_that_comes_too_soon_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
