// The menus, read off the screen.
#include "game/app/feats/feat.h"
#include "game/sim/curse.h"
#include "game/sim/player/character.h"
#include "game/sim/things/kind.h"
#include "tests/present/screen.h"

#include "game/gen/version.h"
#include "tests/game/app/saving.h"

static void look_at(const Pilot *pilot) {
    screen_draw(&pilot->app, &(Fx){0});
}

static void open_from_title(Phrase row) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_choose(pilot, row);
    look_at(pilot);
}

TEST(a_save_that_the_console_wrote_in_format_1_shows_on_every_page) {
    g_autofree char *bytes = NULL;
    assert_true(
        g_file_get_contents("tests/cart/version-1-played.save", &bytes, &screen_save_size, NULL));
    screen_save = bytes;
    open_from_title(MENU_RECORDS);
    assert_true(screen_says("WON  5  1  -  17800  -  2  2  -  -"));
    open_from_title(MENU_JOURNAL);
    assert_true(screen_says("MET 21 OF"));
    open_from_title(MENU_OPTIONS);
    assert_true(screen_says("SCREEN SHAKE OFF  FLASHES ON  MUSIC OFF  SOUND OFF"));
    screen_save_size = 0;
}

static void look_with_save(const Pilot *pilot, unsigned local_players) {
    screen_save = save.bytes;
    screen_save_size = save.size;
    screen_local_players = local_players;
    look_at(pilot);
    screen_save_size = 0;
    screen_local_players = (1U << MAX_PLAYERS) - 1;
}

TEST(the_title_offers_a_saved_run_or_says_what_it_needs) {
    SavedRun run = {.id = 1,
                    .generator = GENERATOR_VERSION,
                    .progress = {.run = {.floor = 3, .player_count = 2},
                                 .players = {{.health = 7}, {.health = 2}}}};
    start_save();
    saved_run_write(&save, &run);
    g_autoptr(Pilot) pair = pilot_new(2);
    g_autoptr(Pilot) alone = pilot_new(1);
    look_with_save(pair, 3);
    assert_true(screen_says("V CONTINUE: THE MINES, FLOOR 3  7  2") && !screen_says("SHIFTED"));
    look_with_save(pair, 1);
    assert_false(screen_says("CONTINUE"));
    look_with_save(alone, 1);
    assert_true(screen_says("RESTART WITH 2 PLAYERS") && !screen_says("CONTINUE:"));
    run.generator--;
    saved_run_write(&save, &run);
    look_with_save(pair, 3);
    assert_true(screen_says("CONTINUE:") && screen_says("THE CAVES HAVE SHIFTED"));
}

TEST(the_pause_screen_promises_to_save_only_a_run_that_it_will) {
    static const struct {
        uint8_t first_floor, floors_played, local_players, version;
        const char *status;
    } cases[] = {{1, 1, 3, 2, "SAVED AT THIS FLOOR'S ENTRANCE"},
                 {1, 0, 3, 2, "RUNS ARE SAVED FROM FLOOR 2 ON"},
                 {1, 1, 1, 2, "ONLINE RUNS CANNOT BE SAVED OR CONTINUED"},
                 {2, 1, 3, 2, "PRACTICE IS NOT SAVED"},
                 {1, 1, 3, 3, "A NEWER SAVE IS NEVER WRITTEN OVER"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_save();
        save.bytes[4] = cases[i].version;
        g_autoptr(Pilot) pilot = pilot_new(2);
        pilot_start_custom(pilot, (RunSetup){.floor = cases[i].first_floor});
        if (cases[i].floors_played) {
            next_floor(pilot);
        }
        pilot_tap(pilot, PAD_START);
        look_with_save(pilot, cases[i].local_players);
        assert_true(screen_says(cases[i].status));
        assert_int_equal(screen_says("SAVE AND QUIT"), i == 0);
        pilot_choose(pilot, MENU_QUIT);
        look_with_save(pilot, cases[i].local_players);
        assert_int_equal(screen_says("THIS RUN WILL BE LOST"), i != 0);
    }
}

static void assert_every_row_is_whole(Pilot *pilot) {
    const Menu menu = menu_of(&pilot->app);
    assert_true(menu.length > 0);
    for (int i = 0; i < menu.length; i++, pilot_tap(pilot, PAD_DOWN)) {
        const Strings words = phrase_strings(menu.rows[i]);
        look_at(pilot);
        assert_true(screen_says(words.name) && screen_says(words.entry));
    }
}

TEST(every_setting_and_its_explanation_fit_the_screen) {
    g_autoptr(Pilot) pilot = pilot_new(MAX_PLAYERS);
    pilot_choose(pilot, MENU_CUSTOM);
    assert_every_row_is_whole(pilot);
    pilot_tap(pilot, PAD_B);
    pilot_choose(pilot, MENU_OPTIONS);
    assert_every_row_is_whole(pilot);
    pilot_choose(pilot, MENU_LAB);
    assert_every_row_is_whole(pilot);
}

TEST(every_entry_of_the_journal_is_shown_whole) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_choose(pilot, MENU_JOURNAL);
    ThingKind kinds[MAX_KINDS];
    const int count = menu_journal_kinds(kinds);
    for (int i = 0; i < count; i++, pilot_tap(pilot, PAD_RIGHT)) {
        const Strings words = kind_text(kinds[i]);
        look_at(pilot);
        assert_false(screen_says(words.entry));
        kind_set_add(&pilot->app.game.minimap.met, kinds[i]);
        look_at(pilot);
        assert_true(screen_says(words.name) && screen_says(words.entry));
    }
}

TEST(every_feat_curse_and_character_is_shown_whole) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    for (int i = 0; i < character_count; i++, pilot_tap(pilot, PAD_RIGHT)) {
        look_at(pilot);
        assert_true(screen_says(character_text(i).name) && screen_says(character_text(i).entry));
        assert_false(screen_glyphs_collide());
    }
    pilot_choose(pilot, MENU_CURSES);
    for (int depth = 1; depth <= curse_count; depth++) {
        pilot_tap(pilot, PAD_DOWN);
        look_at(pilot);
        assert_true(screen_says(curse_text(depth).name) && screen_says(curse_text(depth).entry));
    }
    pilot_tap(pilot, PAD_B);
    pilot_choose(pilot, MENU_JOURNAL);
    pilot_tap(pilot, PAD_X);
    for (int i = 0; i < feat_count; i++, pilot_tap(pilot, PAD_RIGHT)) {
        look_at(pilot);
        assert_true(screen_says(feat_text(i).name) && screen_says(feat_text(i).entry));
    }
}

TEST(the_recap_has_room_for_the_route_and_any_line_of_the_story) {
    g_autoptr(Pilot) pilot = pilot_new(MAX_PLAYERS);
    pilot_start_custom(pilot, (RunSetup){.seed = 1, .floor = 1});
    game_give_up(&pilot->app.game);
    pilot_hold(pilot, 0, 5 * TICKS_PER_SECOND);
    look_at(pilot);
    assert_false(screen_says("NEST"));
    for (int i = 0; i < feat_count; i++) {
        pilot->app.chronicle.done = 1ULL << i;
        look_at(pilot);
        assert_true(screen_says(feat_text(i).epitaph) && screen_says("SINKHOLE"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_that_the_console_wrote_in_format_1_shows_on_every_page),
        cmocka_unit_test(the_title_offers_a_saved_run_or_says_what_it_needs),
        cmocka_unit_test(the_pause_screen_promises_to_save_only_a_run_that_it_will),
        cmocka_unit_test(every_setting_and_its_explanation_fit_the_screen),
        cmocka_unit_test(every_entry_of_the_journal_is_shown_whole),
        cmocka_unit_test(every_feat_curse_and_character_is_shown_whole),
        cmocka_unit_test(the_recap_has_room_for_the_route_and_any_line_of_the_story),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
