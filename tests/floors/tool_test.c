// The floor tool, as it is typed.
#include "tests/support/testing.h"

#include <glib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static char *tool;

// Runs it, and checks its exit status and that it prints some words.
static void expect(const char *arguments, int status, const char *words) {
    g_autofree char *quoted = g_shell_quote(tool);
    g_autofree char *line = g_strjoin(" ", quoted, arguments, NULL);
    g_autofree char *out = NULL;
    g_autofree char *complaint = NULL;
    int outcome = 0;
    assert_true(g_spawn_command_line_sync(line, &out, &complaint, &outcome, NULL));
    g_autoptr(GError) failure = NULL;
    g_spawn_check_wait_status(outcome, &failure);
    if ((failure ? failure->code : 0) != status || !strstr(status ? complaint : out, words)) {
        fail_msg("floors %s printed: %s%s", arguments, out, complaint);
    }
}

TEST(a_seed_may_be_typed_in_either_case_and_with_a_prefix) {
    expect("show --seed 0XaB --floor 5", 0, "seed=000000ab floor=5 FLOODED GROTTOS, loop");
    expect("show --floor=1 --seed=FFFFFFFF --overlay heat", 0, "each room's heat");
}

TEST(the_survey_has_a_row_for_each_chapter_and_the_overlay_names_the_tools) {
    expect("survey --first-seed 1 --count 1", 0, "\nTHE FOUNDRY ");
    expect("survey --first-seed 1 --count 1 --hidden", 2, "only the campaign");
    expect("show --seed 1 --floor 1 --overlay loot", 0, "takes a rope");
}

TEST(whole_runs_end_with_their_totals) {
    expect("deaths --first-seed 1 --count 2 --bot careless --run", 0, "\nruns=2 cleared_mines=");
    expect("deaths --first-seed 1 --count 1 --run --from 3", 2, "takes no --from");
    expect("deaths --first-seed 1 --count 1 --bot rash", 2, "careless or careful, not 'rash'");
    expect("show --seed 1 --floor 1 --run", 2, "show does not take --run");
}

TEST(bad_usage_names_its_cause) {
    expect("chain --seed 1 --with keg", 2, "such as POWDER_KEG, not 'keg'");
    expect("rob --seed 1 --abyss", 2, "only the campaign");
    expect("rob --seed 1 --from 22", 1, "no shop that it could rob on floors 22 to 22");
    expect("audit --first-seed 1 --count 1 --hidden --played", 2, "no hidden floor");
    expect("", 2, "give one command");
    expect("shew", 2, "unknown command 'shew'");
    expect("show --seed 1", 2, "show needs --floor");
    expect("show --seed 1 --floors 1", 2, "show does not take --floors");
    expect("show --seed 123456789 --floor 1", 2, "up to 8 hex digits");
    expect("show --seed 1 --floor 23", 2, "from 1 to 22, not '23'");
    expect("show --seed 1 --floor 1 --overlay hot", 2, "not 'hot'");
    expect("show --seed 1 --floor 1 --abyss --hidden", 2, "only one of");
    expect("route --seed 1 --floors 1 --hidden", 2, "no hidden floor");
}

TEST(floors_past_the_end_are_refused_and_not_left_out) {
    expect("play --seed 1 --from 20 --floors 4", 2, "past floor 22");
    expect("deaths --first-seed 1 --count 1 --from 20 --floors 4", 2, "past floor 22");
    expect("deaths --first-seed 1 --count 1 --abyss --floors 23", 2, "past floor 22");
}

TEST(a_picture_that_cannot_be_written_is_a_fault) {
    expect("show --seed 1 --floor 1 --png no/such/folder.png", 1, "no/such/folder.png");
}

// Draws a floor over a file of that name, which must come through unharmed.
static void expect_spared(const char *name, int status, const char *words) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents(path, "mine", -1, NULL));
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *arguments = g_strconcat("show --seed 1 --floor 1 --png ", quoted, NULL);
    expect(arguments, status, words);

    g_autofree char *contents = NULL;
    assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    assert_string_equal(contents, "mine");
    assert_int_equal(g_remove(path), 0);
    assert_int_equal(g_rmdir(folder), 0);
}

TEST(a_picture_does_not_replace_a_file_of_another_kind) {
    expect_spared("mine.room", 2, "ends in .png");
}

TEST(a_picture_that_fills_the_disk_leaves_the_old_one) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2048, usual.rlim_max}), 0);
    expect_spared("old.png", 1, "old.png");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
}

TEST(a_sweep_of_the_abyss_reaches_its_hardest_floor) {
    expect("catalog --abyss --first-seed c --count 1", 0, "0000000c 13 caves");
}

TEST(a_floor_is_a_depth_on_the_usual_branch_unless_another_is_named) {
    expect("show --seed 1 --floor 9", 0, "floor=9 THE GLACIER");
    expect("show --seed 1 --floor 9 --branch Sinkhole", 0, "floor=9 THE SINKHOLE");
    expect("show --seed 1 --floor 16 --branch sinkhole,archive", 0, "floor=16 THE ARCHIVE");
    expect("show --seed 1 --floor 25 --branch nest", 0, "floor=25 THE NEST");
    expect("survey --first-seed 1 --count 1 --branch all", 0, "\nTHE ARCHIVE ");
    expect("show --seed 1 --floor 9 --branch glacier", 0, "floor=9 THE GLACIER");
    expect("show --seed 1 --floor 9 --branch sinkhole,glacier", 2, "no such run plays glacier");
    expect("show --seed 1 --floor 9 --branch moon", 2, "not 'moon'");
    expect("show --seed 1 --floor 9 --branch all", 2, "all");
}

int main(__attribute__((unused)) int argc, char **argv) {
    g_autofree char *folder = g_path_get_dirname(argv[0]);
    g_autofree char *path = g_build_filename(folder, "..", "..", "floors", NULL);
    tool = path;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_may_be_typed_in_either_case_and_with_a_prefix),
        cmocka_unit_test(the_survey_has_a_row_for_each_chapter_and_the_overlay_names_the_tools),
        cmocka_unit_test(whole_runs_end_with_their_totals),
        cmocka_unit_test(bad_usage_names_its_cause),
        cmocka_unit_test(floors_past_the_end_are_refused_and_not_left_out),
        cmocka_unit_test(a_picture_that_cannot_be_written_is_a_fault),
        cmocka_unit_test(a_picture_does_not_replace_a_file_of_another_kind),
        cmocka_unit_test(a_picture_that_fills_the_disk_leaves_the_old_one),
        cmocka_unit_test(a_sweep_of_the_abyss_reaches_its_hardest_floor),
        cmocka_unit_test(a_floor_is_a_depth_on_the_usual_branch_unless_another_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
