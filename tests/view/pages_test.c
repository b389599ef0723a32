// The menus, read off the screen.
#include "tests/view/screen.h"

#include "tests/support/testing.h"
#include "tools/bot/pilot.h"

static void look_at(const Pilot *pilot) {
    screen_draw(&pilot->app, &(Fx){0});
}

static void open_from_title(Phrase row) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_choose(pilot, row);
    look_at(pilot);
}

TEST(a_save_that_the_console_wrote_in_format_1_shows_on_every_page) {
    g_autofree char *save = NULL;
    assert_true(
        g_file_get_contents("tests/cart/version-1-played.save", &save, &screen_save_size, NULL));
    screen_save = save;
    open_from_title(ITEM_RECORDS);
    assert_true(screen_says("WON  5  1  17800  -  2  2  -"));
    open_from_title(ITEM_JOURNAL);
    assert_true(screen_says("MET 21 OF"));
    open_from_title(ITEM_OPTIONS);
    assert_true(screen_says("SCREEN SHAKE OFF  FLASHES ON  MUSIC OFF  SOUND OFF"));
    screen_save_size = 0;
}

static void assert_every_row_is_whole(Pilot *pilot) {
    const Menu menu = menu_of(&pilot->app);
    assert_true(menu.length > 0);
    for (int i = 0; i < menu.length; i++, pilot_tap(pilot, PAD_DOWN)) {
        const Words words = phrase_words(menu.rows[i]);
        look_at(pilot);
        assert_true(screen_says(words.name) && screen_says(words.entry));
    }
}

TEST(every_setting_and_its_explanation_fit_the_screen) {
    g_autoptr(Pilot) pilot = pilot_new(MAX_PLAYERS);
    pilot_choose(pilot, ITEM_CUSTOM);
    assert_every_row_is_whole(pilot);
    pilot_tap(pilot, PAD_B);
    pilot_choose(pilot, ITEM_OPTIONS);
    assert_every_row_is_whole(pilot);
    pilot_choose(pilot, ITEM_LAB);
    assert_every_row_is_whole(pilot);
}

TEST(every_entry_of_the_journal_is_shown_whole) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_choose(pilot, ITEM_JOURNAL);
    uint8_t kinds[THING_KIND_COUNT];
    const int count = menu_journal_kinds(kinds);
    for (int i = 0; i < count; i++, pilot_tap(pilot, PAD_RIGHT)) {
        Words words;
        words_of_thing(kinds[i], &words);
        look_at(pilot);
        assert_false(screen_says(words.entry));
        kind_set_add(&pilot->app.game.chart.met, kinds[i]);
        look_at(pilot);
        assert_true(screen_says(words.name) && screen_says(words.entry));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_that_the_console_wrote_in_format_1_shows_on_every_page),
        cmocka_unit_test(every_setting_and_its_explanation_fit_the_screen),
        cmocka_unit_test(every_entry_of_the_journal_is_shown_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
