// Rooms with too many mixes to try each, which are proven a cluster at a time.
#include "tests/support/testing.h"
#include "tools/rooms/proof/proof.h"
#include "tools/rooms/proof_list.h"
#include "tools/text/lines.h"

#include <glib/gstdio.h>

#define HARMLESS_BLOCKS 20

static char *folder;
static GPtrArray *written; // paths, to remove afterwards

static void write_block(const char *family, const char *name, const char *marks) {
    char *directory = g_build_filename(folder, family, NULL);
    if (g_mkdir(directory, 0700) == 0) {
        g_ptr_array_add(written, g_strdup(directory));
    }
    char *path = g_strdup_printf("%s/%s.block", directory, name);
    assert_true(g_file_set_contents(path, marks, -1, NULL));
    g_ptr_array_add(written, path);
    g_free(directory);
}

// A family of 1x4 columns: some that are only scenery, and then one other.
static void write_family(const char *family, int harmless, const char *other) {
    for (int i = 0; i < harmless; i++) {
        g_autofree char *name = g_strdup_printf("%02d", i);
        g_autofree char *marks =
            g_strdup_printf("%c\n%c\n%c\n.\n", ".|t"[i % 3], ".|t"[i / 3 % 3], ".|t"[i / 9]);
        write_block(family, name, marks);
    }
    write_block(family, "other", other);
}

static int set_up(void **state) {
    (void)state;
    folder = g_dir_make_tmp(NULL, NULL);
    written = g_ptr_array_new_with_free_func(g_free);
    write_family("stump", HARMLESS_BLOCKS, ".\n.\n.\n+\n");
    write_family("wall", HARMLESS_BLOCKS, "+\n+\n+\n+\n");
    write_family("few", 14, "+\n+\n+\n+\n");
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    for (guint i = written->len; i > 0; i--) {
        g_remove(written->pdata[i - 1]);
    }
    g_ptr_array_unref(written);
    g_remove(folder);
    g_free(folder);
    return 0;
}

// A passage four tiles high, with sockets across it at two columns.
static Design *passage(const char *families, int first, int second, char stone) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "chapters: mines\nblocks: %s\n", families);
    for (int y = 0; y < CELL_HEIGHT; y++) {
        char row[] = "o..........o\n";
        row[first] = '1';
        row[second] = '2';
        row[1] = y == 8 ? 'E' : '.';
        if (y < 5 || y == 9) {
            memset(row, stone, CELL_WIDTH);
        }
        g_string_append(text, row);
    }
    g_auto(GStrv) lines = lines_split("test.room", text->str, text->len, NULL);
    Design *design = design_from_sheet(sheet_parse("test.room", lines, NULL),
                                       (BlockSource){.folder = folder}, NULL);
    assert_non_null(design);
    assert_true(design_count_mixes(design, ALL_CHOICES) > MOST_MIXES_ENUMERATED);
    return design;
}

static void assert_refused(Design *design, const char *words) {
    g_autoptr(GError) error = NULL;
    assert_false(design_prove(design, &error));
    assert_non_null(strstr(error->message, words));
}

TEST(a_block_that_bars_the_way_is_left_out_and_no_other) {
    g_autoptr(Design) design = passage("stump wall", 3, 8, '#');
    assert_true(design_prove(design, NULL));
    assert_int_equal(choice_count_kept(&design->choices[0]), HARMLESS_BLOCKS + 1);
    assert_int_equal(choice_count_kept(&design->choices[1]), HARMLESS_BLOCKS);
    assert_true(design->choices[1].left_out[HARMLESS_BLOCKS]);
}

TEST(a_small_family_can_spare_no_block) {
    g_autoptr(Design) design = passage("stump few", 3, 8, '#');
    assert_refused(design, "few/other.block");
}

TEST(sockets_that_one_player_could_touch_are_not_proven_apart) {
    g_autoptr(Design) near = passage("stump wall", 4, 6, '#');
    assert_refused(near, "leave two tiles between them");
    g_autoptr(Design) apart = passage("stump wall", 4, 7, '#');
    assert_true(design_prove(apart, NULL));
}

TEST(a_plus_is_the_stone_round_the_socket) {
    g_autoptr(Design) design = passage("stump wall", 3, 8, '*');
    assert_int_equal(choice_tile(&design->choices[0], HARMLESS_BLOCKS, 3), TILE_ICE);
}

TEST(the_mirror_image_and_the_list_of_proofs_leave_out_the_same) {
    g_autoptr(Design) design = passage("stump wall", 3, 8, '#');
    assert_true(design_prove(design, NULL));
    g_autoptr(Design) mirror =
        design_from_sheet(sheet_mirrored(design->sheet), design->block_source, NULL);
    design_copy_left_out(design, mirror, true);
    assert_true(mirror->choices[0].left_out[HARMLESS_BLOCKS]);
    assert_int_equal(choice_count_kept(&mirror->choices[1]), HARMLESS_BLOCKS + 1);

    g_autoptr(GKeyFile) list = g_key_file_new();
    proof_list_add(list, design);
    g_autoptr(Design) again = passage("stump wall", 3, 8, '#');
    assert_true(proof_list_apply(list, again));
    assert_true(again->choices[1].left_out[HARMLESS_BLOCKS]);
    g_autoptr(Design) edited = passage("stump wall", 3, 9, '#');
    assert_false(proof_list_apply(list, edited));
}

// MIXES sets how many of each. Only the build's own rooms have jumps that cross sockets.
TEST(random_whole_mixes_of_real_rooms_hold) {
    static const char *const rooms[] = {"common/crossroads", "common/two-decks",
                                        "catacombs/cross-vault", "temple/hall-of-hammers",
                                        "grottos/two-tarns"};
    const int count = (int)testing_number("MIXES", 40);
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        g_autofree char *path = g_strdup_printf("assets/rooms/%s.room", rooms[i]);
        g_autoptr(Design) design = design_read(path, (BlockSource){.folder = BLOCKS_FOLDER}, NULL);
        g_autoptr(GArray) verdicts = design_survey(design, count);
        int held = 0;
        for (guint j = 0; j < verdicts->len; j++) {
            held += !g_array_index(verdicts, Verdict, j).fault;
        }
        assert_int_equal(held, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_that_bars_the_way_is_left_out_and_no_other),
        cmocka_unit_test(a_small_family_can_spare_no_block),
        cmocka_unit_test(sockets_that_one_player_could_touch_are_not_proven_apart),
        cmocka_unit_test(a_plus_is_the_stone_round_the_socket),
        cmocka_unit_test(the_mirror_image_and_the_list_of_proofs_leave_out_the_same),
        cmocka_unit_test(random_whole_mixes_of_real_rooms_hold),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
