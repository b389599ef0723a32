// What would give away that a floor is put together from a grid of rooms.
#include "ffi/rom.h"
#include "game/gen/layout.h"
#include "tests/game/gen/plans.h"
#include "tools/audit/whole_floor.h"

static unsigned layers_at(const WholeFloor *floor, int x, int y) {
    return tile_layers(whole_floor_at(floor, x, y));
}

static void has_no_ladder_to_a_roof(const FloorPlan *plan) {
    g_autofree WholeFloor *floor = whole_floor_make(plan->run_seed, plan_floor);
    for (int y = 1; y < floor->height; y++) {
        for (int x = 0; x < floor->width; x++) {
            REQUIRE(!(layers_at(floor, x, y) & TILE_CLIMBABLE) ||
                    !(layers_at(floor, x, y - 1) & TILE_SOLID));
        }
    }
}

TEST(no_ladder_runs_up_to_a_sealed_port) {
    each_plan(5, ANY_BUILDER, has_no_ladder_to_a_roof);
}

static int seam_tiles[MAX_PLACES], band_tiles[MAX_PLACES];

static bool is_open_room(const FloorPlan *plan, int x, int y) {
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    return room != NO_ROOM && !plan->rooms[room].sealed;
}

// A band is where two rows of cells meet with only their borders between them. A sealed room's
// wall is meant to be that thin, for one bomb to break it.
static void count_bands(const FloorPlan *plan) {
    g_autofree WholeFloor *floor = whole_floor_make(plan->run_seed, plan_floor);
    for (int y = CELL_HEIGHT; y < floor->height; y += CELL_HEIGHT) {
        for (int x = 0; x < floor->width; x++) {
            const unsigned inner = layers_at(floor, x, y - 1) & layers_at(floor, x, y);
            const unsigned outer = layers_at(floor, x, y - 2) | layers_at(floor, x, y + 1);
            band_tiles[plan_place] += is_open_room(plan, x, y - 1) && is_open_room(plan, x, y) &&
                                      (inner & TILE_SOLID) && !(outer & TILE_BLOCKING);
            seam_tiles[plan_place]++;
        }
    }
}

TEST(few_rows_of_cells_are_parted_by_a_thin_band_of_rock) {
    each_plan(20, ANY_BUILDER, count_bands);
    for (int floor = 0; floor < floor_list_of_campaign().count; floor++) {
        assert_true(band_tiles[floor] * 6 <= seam_tiles[floor]);
    }
}

// Which file a template came from, by the entries of every shelf.
static int design_of(const Room *room) {
    uint32_t offset = 0;
    rom_read(ROM_ROOMS, 0, &offset, sizeof offset);
    for (TemplateEntry entry;; offset += sizeof entry) {
        rom_read(ROM_ROOMS, offset, &entry, sizeof entry);
        if (entry.offset == room->template) {
            return entry.design;
        }
    }
}

static void has_no_big_room_twice(const FloorPlan *plan) {
    bool seen[MAX_DESIGNS] = {0};
    for (int i = 0; i < plan->room_count; i++) {
        if (!room_is_one_cell(&plan->rooms[i])) {
            const int design = design_of(&plan->rooms[i]);
            REQUIRE(!seen[design]);
            seen[design] = true;
        }
    }
}

TEST(no_floor_has_a_big_room_twice_even_mirrored) {
    each_plan(5, ANY_BUILDER, has_no_big_room_twice);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_ladder_runs_up_to_a_sealed_port),
        cmocka_unit_test(few_rows_of_cells_are_parted_by_a_thin_band_of_rock),
        cmocka_unit_test(no_floor_has_a_big_room_twice_even_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
