// What the arena compiler takes, and how it refuses the rest.
#include "tests/support/testing.h"
#include "tools/arenas/arena_file.h"
#include "tools/arenas/finish.h"
#include "tools/arenas/generate.h"

#include <string.h>

static const char hall[] = "name: a hall\n"
                           "chapter: Mines\n"
                           "###############\n"
                           "###############\n"
                           "###############\n"
                           "###############\n"
                           "###############\n"
                           "###############\n"
                           "###############\n"
                           "###############\n"
                           "###############\n"
                           "#..............\n"
                           "#..............\n"
                           "#.......=======\n"
                           "#..............\n"
                           "#...====.......\n"
                           "#..............\n"
                           "###############\n"
                           "###############\n";

static ArenaFile file;

// The complaint about `hall` with one piece of it replaced, or NULL.
static char *compile(const char *before, const char *after) {
    g_autoptr(GString) text = g_string_new(hall);
    assert_int_equal(g_string_replace(text, before, after, 1), 1);
    g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
    g_autoptr(GError) error = NULL;
    const bool sound = arena_file_parse(&file, "x.arena", lines, &error) &&
                       arena_finish(&file.arena, "x.arena", &error);
    return sound ? NULL : g_strdup(error->message);
}

static void assert_refused(const char *before, const char *after, const char *words) {
    g_autofree char *complaint = compile(before, after);
    if (!complaint || !strstr(complaint, words)) {
        fail_msg("wanted '%s', got '%s'", words, complaint ? complaint : "no complaint");
    }
}

TEST(a_sound_arena_gets_two_starts_and_a_place_for_the_idol) {
    assert_null(compile("name: a hall", "-- A comment.\n  name :  a hall  "));
    const VersusMap *map = &file.arena.map;
    assert_string_equal(file.arena.name.text, "A HALL");
    assert_int_equal(map->idol_row, 10);
    assert_true(int_abs(map->starts[0].x - map->starts[1].x) +
                    int_abs(map->starts[0].y - map->starts[1].y) >=
                7);
}

TEST(a_mistake_in_the_file_is_named_with_its_line) {
    assert_refused("Mines", "moon", "x.arena:2: there is no chapter called 'moon'");
    assert_refused("chapter: Mines\n", "", "names no chapter");
    assert_refused("name:", "title:", "x.arena:1: 'title' is not a setting");
    assert_refused("#...====", "#.?.====", "x.arena:16: mark 3");
    assert_refused("#...====", "#..====", "15 tiles wide");
    assert_refused("#...====", "....====", "edges must be solid");
    assert_refused("name: a hall", "generate: 51", "from 1 to 50");
    assert_refused("name: a hall", "generate: 5", "give either");
}

TEST(an_arena_with_a_ledge_out_of_reach_is_refused) {
    assert_refused("#...====.......", "#..............", "finds no way");
}

TEST(the_generator_gives_the_same_arena_for_a_seed_and_another_for_the_next) {
    const ArenaFile style = {.stone = "#", .pits = "^"};
    const VersusArena arenas[] = {arena_generate(&style, 1), arena_generate(&style, 1),
                                  arena_generate(&style, 2)};
    assert_memory_equal(&arenas[0], &arenas[1], sizeof arenas[0]);
    assert_memory_not_equal(&arenas[0], &arenas[2], sizeof arenas[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_arena_gets_two_starts_and_a_place_for_the_idol),
        cmocka_unit_test(a_mistake_in_the_file_is_named_with_its_line),
        cmocka_unit_test(an_arena_with_a_ledge_out_of_reach_is_refused),
        cmocka_unit_test(the_generator_gives_the_same_arena_for_a_seed_and_another_for_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
