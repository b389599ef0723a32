// What a player is told to press: icons, keycaps, and buttons among words.
#include "tests/present/studio.h"

#include "game/app/menus/menu.h"
#include "present/ui/sentence.h"
#include "tests/support/testing.h"
#include "tools/bot/pilot.h"

#include <glib.h>

static const App party = {.player_count = 3};
static KeyName keys[KEY_NAME_COUNT];

static void draw(const App *app, int player, const char *words) {
    Canvas canvas;
    ZERO(screen);
    canvas_begin(&canvas, SPRITE_WHITE, SPRITE_FONT);
    sentence_draw(&canvas, sentence_of(app, player, words), 10, 10, ALIGN_LEFT, TINT_WHITE);
}

// The icons' frames as small letters from 'a', and every glyph.
static const char *drawn(void) {
    static char shown[MAX_QUADS + 1];
    ZERO(shown);
    for (int i = 0, length = 0; i < screen.quad_count; i++) {
        const int icon = screen_frame(&screen.quads[i], SPRITE_BUTTON);
        shown[length] = icon >= 0 ? (char)('a' + icon) : screen_glyph(&screen.quads[i]);
        length += shown[length] != 0;
    }
    return shown;
}

static int reset(void **state) {
    (void)state;
    ZERO(keys);
    ZERO(screen_keys);
    screen_local_players = (1U << MAX_PLAYERS) - 1;
    return 0;
}

TEST(each_button_has_its_own_icon_and_the_consoles_default_key) {
    draw(&party, 0, "{UP}{DOWN}{LEFT}{RIGHT}{PAD_A}{PAD_B}{PAD_X}{PAD_Y}{PAD_LB}{PAD_RB}{START}");
    assert_string_equal(drawn(), "a^b_c<d>eZfXgChViQjEkENTER");
    draw(&party, 0, "{JUMP}{WHIP}{BOMB}{ROPE}{WALK}");
    assert_string_equal(drawn(), "eZfXgChViQ");
    draw(&(App){.player_count = 1, .swapped = 1}, 0, "{W}{B}");
    assert_string_equal(drawn(), "gCfX");
    draw(&(App){.player_count = 1, .swapped = 1}, 0, "{WHIP}{BOMB}{PAD_B}");
    assert_string_equal(drawn(), "gCfXfX");
}

TEST(on_the_console_only_the_first_local_player_has_keys) {
    const char *const shown[] = {"e", "eZ", "e"};
    screen_local_players = 1 << 1 | 1 << 2;
    for (int i = 0; i < party.player_count; i++) {
        draw(&party, i, "{JUMP}");
        assert_string_equal(drawn(), shown[i]);
    }
}

TEST(a_hosts_names_replace_the_defaults_and_an_empty_one_leaves_the_icon_alone) {
    keys[0] = (KeyName){"W"};
    keys[1] = (KeyName){"UP"};
    keys[4] = (KeyName){"SPACE"};
    keys[12] = (KeyName){{'1', '2', '3', '4', '\n', '6', '7', '8'}};
    screen_keys[1] = keys;
    draw(&party, 1, "{UP}{DOWN}{JUMP}{WHIP}{START}");
    assert_string_equal(drawn(), "aWb^eSPACEfk1234?67");
}

TEST(every_character_of_a_keys_name_has_its_own_glyph_and_none_is_an_arrow) {
    screen_keys[0] = keys;
    for (int character = '!'; character <= '~'; character++) {
        if (!g_ascii_islower(character)) {
            keys[4].chars[0] = (char)character;
            draw(&party, 0, "{PAD_A}");
            assert_int_equal(drawn()[1], character == '<'   ? GLYPH_LESS_THAN
                                         : character == '>' ? GLYPH_GREATER_THAN
                                         : character == '^' ? GLYPH_CARET
                                         : character == '_' ? GLYPH_UNDERSCORE
                                                            : character);
        }
    }
}

static void assert_names_no_button_by_letter(const char *words) {
    draw(&party, 0, words);
    assert_null(strpbrk(drawn(), "{}"));
    const char *by_letter =
        "(?<![{\\w])([BXY]|[LR]B|SELECT)\\b|\\b(PRESS|HOLD|AND) (A TO|A$|START)";
    if (g_regex_match_simple(by_letter, words, 0, 0)) {
        fail_msg("a button is named in: %s", words);
    }
}

TEST(no_sign_phrase_or_entry_names_a_button_by_letter_or_misspells_one) {
    for (int i = 0; i < PHRASE_COUNT + CAUSE_THING + kind_count; i++) {
        const Strings words =
            i < PHRASE_COUNT ? phrase_strings((Phrase)i) : strings_of_cause(i - PHRASE_COUNT);
        assert_names_no_button_by_letter(words.name);
        assert_names_no_button_by_letter(words.entry);
    }
    studio_start(RUN_TUTORIAL, 1, 1);
    for (int i = 0; i < scene.plan.width * scene.plan.height; i++) {
        char words[SIGN_TEXT_SIZE];
        if (plan_sign_text(&scene.plan, i % scene.plan.width, i / scene.plan.width, words)) {
            assert_names_no_button_by_letter(words);
        }
    }
}

static void assert_shown_whole(const Pilot *pilot, const char *words) {
    screen_draw(&pilot->app, &(Fx){0});
    assert_true(screen_says(words));
    assert_false(screen_glyphs_collide());
}

TEST(the_longest_names_fit_the_menus_and_the_journal) {
    screen_use_longest_keys();
    g_autoptr(Pilot) pilot = pilot_new(1);
    assert_shown_whole(pilot, "{PAD_A} CHOOSE");
    pilot_choose(pilot, MENU_OPTIONS);
    pilot_choose(pilot, MENU_SWAP);
    assert_shown_whole(pilot, phrase_strings(MENU_SWAP).entry);
    pilot_tap(pilot, PAD_B);
    pilot_choose(pilot, MENU_JOURNAL);
    ThingKind kinds[MAX_KINDS];
    const int count = menu_journal_kinds(kinds);
    for (int i = 0; i < count; i++, pilot_tap(pilot, PAD_RIGHT)) {
        const Strings words = kind_text(kinds[i]);
        kind_set_add(&pilot->app.game.minimap.met, kinds[i]);
        assert_shown_whole(pilot, words.entry);
        assert_true(screen_says("{PAD_B} BACK {PAD_X} FEATS {PAD_LB} {PAD_RB} PAGE"));
    }
    pilot_tap(pilot, PAD_B);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, true);
    pilot_tap(pilot, PAD_START);
    assert_shown_whole(pilot, phrase_strings(PHRASE_BUTTONS).entry);
    assert_shown_whole(pilot, phrase_strings(PHRASE_MOVES).entry);
}

TEST(every_sign_is_shown_whole_with_the_longest_names) {
    studio_start(RUN_TUTORIAL, 1, 1);
    scene_load_all();
    screen_use_longest_keys();
    int signs = 0;
    for (int i = 0; i < scene.plan.width * scene.plan.height; i++) {
        const int x = i % scene.plan.width;
        const int y = i / scene.plan.width;
        char words[SIGN_TEXT_SIZE];
        if (plan_sign_text(&scene.plan, x, y, words)) {
            scene.players[0].mover = mover_standing(tile_middle(x), tile_start(y + 1));
            ZERO(studio.fx);
            studio_show(1);
            assert_true(screen_says(words));
            assert_false(screen_glyphs_collide());
            signs++;
        }
    }
    assert_true(signs > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_button_has_its_own_icon_and_the_consoles_default_key, reset),
        cmocka_unit_test_setup(on_the_console_only_the_first_local_player_has_keys, reset),
        cmocka_unit_test_setup(
            a_hosts_names_replace_the_defaults_and_an_empty_one_leaves_the_icon_alone, reset),
        cmocka_unit_test_setup(
            every_character_of_a_keys_name_has_its_own_glyph_and_none_is_an_arrow, reset),
        cmocka_unit_test_setup(no_sign_phrase_or_entry_names_a_button_by_letter_or_misspells_one,
                               reset),
        cmocka_unit_test_setup(the_longest_names_fit_the_menus_and_the_journal, reset),
        cmocka_unit_test_setup(every_sign_is_shown_whole_with_the_longest_names, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
