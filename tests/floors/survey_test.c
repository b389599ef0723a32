// The measures of `floors survey`, on floors drawn by hand.
#include "tests/support/picture.h"
#include "tests/support/testing.h"
#include "tools/audit/needs.h"
#include "tools/survey/blank_rock.h"
#include "tools/survey/likeness.h"

// N is the entrance, and L is loot.
static WholeFloor *floor_of(const char *text) {
    const Picture *picture = picture_read(text);
    const int area = picture->width * picture->height;
    WholeFloor *floor = g_malloc0(sizeof *floor + (size_t)area);
    floor->width = picture->width;
    floor->height = picture->height;
    for (int i = 0; i < area; i++) {
        floor->tiles[i] = picture->marks[i] == 'L' ? TILE_SLOT_TREASURE : picture->tiles[i];
        if (picture->marks[i] == 'N') {
            floor->tiles[i] = TILE_ENTRANCE;
            floor->plan.entrance_x = (uint16_t)(i % floor->width);
            floor->plan.entrance_y = (uint16_t)(i / floor->width);
        }
    }
    return floor;
}

TEST(loot_needs_a_rope_only_out_of_a_jumps_reach_and_a_bomb_only_if_sealed) {
    g_autofree WholeFloor *floor = floor_of("##############\n"
                                            "#L..........L#\n"
                                            "##..........##\n"
                                            "#.........=..#\n"
                                            "#............#\n"
                                            "#.........=..#\n"
                                            "#............#\n"
                                            "#....N...##..#\n"
                                            "#######~######\n"
                                            "##L####~######\n"
                                            "##############\n");
    g_autofree uint8_t *needs = needs_find(floor);
    assert_int_equal(needs[1 * 14 + 1], NEED_ROPE);
    assert_int_equal(needs[1 * 14 + 12], NEED_NOTHING);
    assert_int_equal(needs[9 * 14 + 2], NEED_BOMB);
    assert_int_equal(needs[9 * 14 + 7], NEED_NOTHING);
}

TEST(a_pocket_breaks_up_blank_rock_only_if_it_holds_something) {
    g_autofree WholeFloor *empty = floor_of("##############\n#N########.###\n##############\n");
    assert_int_equal(blank_rock_count(empty), 3 * 9);
    g_autofree WholeFloor *stocked = floor_of("##############\n#N########L###\n##############\n");
    assert_int_equal(blank_rock_count(stocked), 3 * 2);
}

// A cell of air with these rows at its top.
static CellShape cell_with(const char *rows, bool mirrored) {
    g_autoptr(GString) text = g_string_new(rows);
    while (text->len < (CELL_WIDTH + 1) * CELL_HEIGHT) {
        g_string_append(text, "............\n");
    }
    g_autofree WholeFloor *floor = floor_of(text->str);
    return cell_shape(floor, 0, 0, mirrored);
}

static bool is_like_air(const char *rows) {
    const CellShape air = cell_with("", false);
    const CellShape cell = cell_with(rows, false);
    return cell_shapes_are_alike(&air, &cell);
}

TEST(five_tiles_together_make_a_cell_new_and_noise_or_loot_does_not) {
    assert_true(is_like_air("####........\n"));
    assert_false(is_like_air("#####.......\n"));
    assert_false(
        is_like_air("#...........\n#...........\n#...........\n#...........\n=...........\n"));
    assert_true(is_like_air("#.#.#.#.#.#.\n............\n#.#.#.#.#.#.\n"));
    assert_true(is_like_air("LLLLLLLL....\n"));
}

TEST(a_cell_is_known_in_its_mirror_image_and_in_other_stone) {
    const CellShape left = cell_with("#####\\......\n", false);
    const CellShape right = cell_with("....../*****\n", true);
    assert_memory_equal(&left, &right, sizeof left);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loot_needs_a_rope_only_out_of_a_jumps_reach_and_a_bomb_only_if_sealed),
        cmocka_unit_test(a_pocket_breaks_up_blank_rock_only_if_it_holds_something),
        cmocka_unit_test(five_tiles_together_make_a_cell_new_and_noise_or_loot_does_not),
        cmocka_unit_test(a_cell_is_known_in_its_mirror_image_and_in_other_stone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
