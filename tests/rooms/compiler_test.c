#include "tests/support/testing.h"
#include "tools/rooms/census.h"
#include "tools/rooms/pack.h"
#include "tools/rooms/proof/proof.h"
#include "tools/text/lines.h"

#define BLOCKS ((BlockSource){.folder = BLOCKS_FOLDER})

static const char room[] = "chapters: mines\n"
                           "##ooo#######\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#..........#\n"
                           "#.===......#\n"
                           "o..........o\n"
                           "o..........o\n"
                           "o..........o\n"
                           "o.....E....o\n"
                           "############\n";

static Design *design_of(const char *text, GError **error) {
    g_auto(GStrv) lines = lines_split("test.room", text, strlen(text), error);
    Sheet *sheet = sheet_parse("test.room", lines, error);
    return sheet ? design_from_sheet(sheet, BLOCKS, error) : NULL;
}

static char *edited(const char *text, const char *old, const char *new) {
    GString *string = g_string_new(text);
    assert_true(g_string_replace(string, old, new, 0) > 0);
    return g_string_free(string, false);
}

// The room with some of its inner rows, from line 3, drawn again.
static char *redrawn(int first_line, const char *rows) {
    const size_t at = strcspn(room, "\n") + 1 + (size_t)(first_line - 2) * (CELL_WIDTH + 1);
    return g_string_free(g_string_overwrite(g_string_new(room), at, rows), false);
}

// Takes over the text. `start` is "" if the room should be accepted.
static void assert_verdict(char *text, const char *start) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Design) design = design_of(text, &error);
    const bool proven = design && design_prove(design, &error);
    g_free(text);
    if (proven != (*start == '\0') || (!proven && !g_str_has_prefix(error->message, start))) {
        fail_msg("wanted '%s' but got '%s'", start, proven ? "" : error->message);
    }
}

TEST(a_sound_room_is_accepted) {
    assert_verdict(g_strdup(room), "");
}

TEST(a_lift_beside_a_port_is_not_taken_for_a_setting) {
    assert_verdict(redrawn(8, "oLL::::....o\n"), "");
}

TEST(a_pit_is_refused_at_its_bottom) {
    assert_verdict(
        redrawn(6, "#.===..#.#.#\no......#.#.o\no......#.#.o\no......#.#.o\no.....E#.#.o\n"),
        "test.room:10:");
    assert_verdict(
        redrawn(6, "#.===..#.#.#\no....H.#.#Ho\no....H.#.#Ho\no....H.#.#Ho\no....HE#.#Ho\n"),
        "test.room:10:9: a player resting here cannot get to");
    assert_verdict(
        redrawn(6, "#.===..#.#.#\no....H.#H#Ho\no....H.#H#Ho\no....H.#H#Ho\no....HE#H#Ho\n"), "");
}

TEST(a_fault_in_only_one_mix_of_chance_tiles_is_found) {
    // With one coin the wall always has a gap. With two, only heads and tails closes it.
    const char *const walls[] = {
        "#.===...#..#\no.......#..o\no.......#..o\no.......a..o\no.....E.A..o\n",
        "#.===...#..#\no.......#..o\no.......#..o\no.......a..o\no.....E.B..o\n"};
    assert_verdict(redrawn(6, walls[0]), "");
    assert_verdict(redrawn(6, walls[1]), "test.room:10:");
}

TEST(a_fault_with_only_one_port_sealed_is_found) {
    // The high sill is the only step out of the pit on the right, and sealing its port takes it
    // away.
    assert_verdict(redrawn(3,
                           "#..........o\n#..........o\n#........#.o\n#.===..=.#.#\no........#.#\n"
                           "o......=.#=#\no........#.#\no.....E..#.#\n"),
                   "test.room:10:11: a player resting here cannot get to the left port");
}

TEST(the_spot_must_be_within_reach) {
    g_autofree char *moved = edited(room, "E", ".");
    assert_verdict(edited(moved, "#..........#\n#..........#\n#..........#",
                          "#.........E#\n#.........##\n#..........#"),
                   "test.room:10:");
}

TEST(a_drop_must_be_caught) {
    assert_verdict(edited(room, "#.===", "#.==."), "test.room:8:5: a fall through the port above");
    assert_verdict(edited(room, "#.===", "#.&&&"), "test.room:8:3: a fall through the port above");
}

TEST(an_entry_only_port_need_not_be_reachable) {
    const char *const rows[] = {"#..........o\n#..........o\n#..........o\n",
                                "#..........i\n#..........i\n#..........i\n"};
    assert_verdict(redrawn(3, rows[0]), "test.room:10:");
    assert_verdict(redrawn(3, rows[1]), "");
}

// A tunnel with crushers in its roof and floor is the only way to the right port.
static char *with_teeth(const char *roof, const char *tunnel, const char *floor) {
    return g_strconcat("chapters: mines\n############\n############\n############\n"
                       "############\n############\ni.########.o\ni.########.o\n",
                       roof, "\n", tunnel, "\n", floor, "\n", NULL);
}

TEST(crushers_must_leave_time_to_get_past) {
    assert_verdict(with_teeth("i.KK######.o", "i.;;;;....Eo", "####KK######"), "");
    assert_verdict(with_teeth("i.KKKK####.o", "i.;;;;....Eo", "############"), "");
    assert_verdict(with_teeth("i.KKKKKKKK.o", "i.;;;;;;;;Eo", "##********##"),
                   "test.room:10:2: a player resting here cannot get to the right port at 7:12 "
                   "before a crusher strikes");
}

TEST(crushers_must_be_passable_in_the_mirror_image_too) {
    // Each slams a little before the one on its left. That suits a player who is going left, and
    // is too quick for one going right, whichever way round the room is.
    g_autofree char *rightward = with_teeth("i.KK##KK##.o", "i.;;;;;;..Eo", "####KK######");
    assert_verdict(g_strdup(rightward), "test.room:10:2: a player resting here");
    g_autoptr(Design) design = design_of(rightward, NULL);
    g_autoptr(Design) leftward = design_from_sheet(sheet_mirrored(design->sheet), BLOCKS, NULL);
    assert_false(design_prove(leftward, NULL));
    leftward->role = ROLE_HIDDEN; // which is never mirrored
    assert_true(design_prove(leftward, NULL));
}

TEST(a_drop_may_not_pass_a_crusher) {
    assert_verdict(redrawn(4, "#K;;.......#\n"), "test.room:4:3: a fall through the port above");
    assert_verdict(redrawn(4, "#....;;K...#\n"), "");
}

TEST(mistakes_are_named_with_their_place) {
    const char *const cases[][3] = {
        {"#.===......#", "#.===.....#", "test.room:6: ragged row: it has 11 marks"},
        {"#.===......#", "  #.===..Q...#", "test.room:6:10: unknown mark 'Q'"},
        {"#.===......#", "#.===.. ...#", "test.room:6:8: unknown mark ' '"},
        {"#.===......#", "#.===..\xE2\x80\xA6...#", "test.room:6:8: unknown mark '\xE2\x80\xA6'"},
        {"#.===......#", "#.===..\xFF...#", "test.room:6:8: unknown mark '\xEF\xBF\xBD' U+FFFD"},
        {"#.===......#", "#.===..\t...#", "test.room:6:8: unknown mark U+0009"},
        {"#.===......#", "..===......#", "test.room:6:1: '.' cannot go here"},
        {"#.===......#", "#.===..~...#", "test.room:6:8: liquid needs rock"},
        {"#.===......#", "#.===..LL..#", "test.room:6:8: 'L' needs a track"},
        {"#.===......#", "#.===.L:.:.#", "test.room:6:10: no 'L' gets to this ':'"},
        {"#.===......#", "#.===.;....#", "test.room:6:7: no 'K' gets to this ';'"},
        {"#.===......#", "#.===.S....#", "test.room:6:7: a sign needs"},
        {"mines\n", "mines\nsign: HELLO\n", "test.room:2: there is no 'S' for this"},
        {"#.===......#", "#.===.111..#", "test.room:6:7: no family for '1'"},
        {"#.===......#", "#.===.111..#\nblocks: none", "test.room:7: there is no block family"},
        {"#.===......#", "#.===.111..#\nblocks: grottos-roof",
         "test.room:6:7: the '1' marks must make"},
        {"#.===......#", "#.===..f...#", "test.room:6:8: a flyer must hang from rock"},
        {"#.===......#", "#.===..^...#", "test.room:6:8: this must stand on rock"},
        {"#.===......#", "#.===.E....#", "test.room:10:7: there must be one 'E'"},
        {"#.===......#", "#.===.>.<..#", "test.room:6:9: a dart trap needs a '.' of its own"},
        {"#.===......#", "#L:L:L:L:L:#", "test.room:6:4: 'L' needs a track"},
        {"#.===......#", "#~#~#~#~#~##", "test.room:6:10: more than 4 pools"},
        {"o.....E....o", "o.N...E....o", "test.room:10:3: only a whole floor has an 'N'"},
        {"o.....E....o", "o..........o", "test.room:2:1: there must be one 'E'"},
        {"mines\n", "mines\nrole: hall rest\n", "test.room:2: a room has exactly one role"},
        {"mines\n", "mines\nrole: arena\n", "test.room:3:1: a whole floor has no ports"},
        {"##ooo#######", "##oo########", "test.room:2:3: a port must fill its lane"},
        {"############\n", "", "test.room:2: the grid is 12x9"},
        {"mines", "mine", "test.room:1: 'mine' is not one of: mines,"},
        {"chapters:", "chapter:", "test.room:1: unknown setting 'chapter'"},
        {"chapters: mines\n", "", "test.room:1: say where the room is used"},
        {"mines\n##ooo#######\n#..........#", "mines\n##ooo#######\n#?????????.#",
         "test.room:3:2: this and the sockets and coins near it make more than 256 mixes"},
        {"#.===......#", "#.===.+....#", "test.room:6:7: '+' can be used only in a block"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_verdict(edited(room, cases[i][0], cases[i][1]), cases[i][2]);
    }
    assert_verdict(g_strdup("\n-- nothing\n"), "test.room: there is no grid");
}

TEST(a_sign_may_say_only_what_the_font_can_draw) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents("assets/rooms/authored/tutorial.room", &text, NULL, NULL));
    const char *const words[] = {"{X}", "~", "\xC3\xA9", "a\tb"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *changed = edited(text, "{BOMB}", words[i]);
        assert_null(design_of(changed, &error));
        assert_non_null(strstr(error->message, "a sign holds"));
    }
}

static GByteArray *packed(const char *text) {
    g_autoptr(GPtrArray) designs = g_ptr_array_new_with_free_func((GDestroyNotify)design_free);
    g_ptr_array_add(designs, design_of(text, NULL));
    assert_non_null(designs->pdata[0]);
    return pack_designs(designs, NULL);
}

TEST(a_file_as_people_save_it_packs_to_the_same_bytes) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents("assets/rooms/common/crossroads.room", &text, NULL, NULL));
    g_autoptr(GByteArray) clean = packed(text);
    char *const variants[] = {edited(text, "\n", "\r\n"),
                              edited(text, "\n", "\r"),
                              edited(text, "\n", " \t\n\n  "),
                              edited(text, "chapters: mines", "Chapters : MINES,"),
                              g_strconcat("\xEF\xBB\xBF", text, NULL),
                              g_strchomp(g_strdup(text))};
    for (int i = 0; i < COUNT_OF(variants); i++) {
        g_autoptr(GByteArray) bank = packed(variants[i]);
        assert_int_equal(bank->len, clean->len);
        assert_memory_equal(bank->data, clean->data, clean->len);
        g_free(variants[i]);
    }
}

TEST(a_chapter_without_a_junction_is_refused) {
    assert_null(packed(room));
}

TEST(a_small_edit_or_a_mirror_image_is_too_alike) {
    g_autoptr(Design) original = design_of(room, NULL);
    g_autoptr(Sheet) mirror = sheet_mirrored(original->sheet);
    g_autofree char *small = edited(room, "#.===......#", "#.===.m.##.#");
    g_autofree char *large = redrawn(3, "#.....######\n#.....######\n#.....######\n");
    g_autoptr(Design) tweaked = design_of(small, NULL);
    g_autoptr(Design) redone = design_of(large, NULL);
    assert_int_equal(census_difference(original->sheet, mirror), 0);
    assert_true(census_difference(original->sheet, tweaked->sheet) < CENSUS_LEAST_DIFFERENCE);
    assert_true(census_difference(original->sheet, redone->sheet) >= CENSUS_LEAST_DIFFERENCE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_room_is_accepted),
        cmocka_unit_test(a_lift_beside_a_port_is_not_taken_for_a_setting),
        cmocka_unit_test(a_pit_is_refused_at_its_bottom),
        cmocka_unit_test(a_fault_in_only_one_mix_of_chance_tiles_is_found),
        cmocka_unit_test(a_fault_with_only_one_port_sealed_is_found),
        cmocka_unit_test(the_spot_must_be_within_reach),
        cmocka_unit_test(a_drop_must_be_caught),
        cmocka_unit_test(an_entry_only_port_need_not_be_reachable),
        cmocka_unit_test(crushers_must_leave_time_to_get_past),
        cmocka_unit_test(crushers_must_be_passable_in_the_mirror_image_too),
        cmocka_unit_test(a_drop_may_not_pass_a_crusher),
        cmocka_unit_test(mistakes_are_named_with_their_place),
        cmocka_unit_test(a_sign_may_say_only_what_the_font_can_draw),
        cmocka_unit_test(a_file_as_people_save_it_packs_to_the_same_bytes),
        cmocka_unit_test(a_chapter_without_a_junction_is_refused),
        cmocka_unit_test(a_small_edit_or_a_mirror_image_is_too_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
