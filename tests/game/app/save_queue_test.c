// From what happens in play to what a save holds. tests/cart/saves.test.js has the rest of the way.
#include "content.h"
#include "game/sim/things/kind.h"
#include "tests/game/app/saving.h"

TEST(only_a_plain_run_sets_records) {
    const struct {
        RunSetup run;
        int floor, abyss;
    } cases[] = {{{.floor = 1}, 1, 0},
                 {{.floor = 1, .friendly_fire = true}, 1, 0},
                 {{.floor = 1, .mode = RUN_ABYSS}, 0, 1},
                 {{.floor = 5}, 0, 0},
                 {{.floor = 1, .calm = true}, 0, 0},
                 {{.floor = 1, .assist = true}, 0, 0},
                 {{.floor = 1, .mode = RUN_TUTORIAL}, 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_save();
        g_autoptr(Pilot) pilot = power_on(1);
        pilot_start_custom(pilot, cases[i].run);
        settle(pilot);
        const Records records = profile_records(&save);
        assert_int_equal(records.deepest_floor, cases[i].floor);
        assert_int_equal(records.deepest_abyss, cases[i].abyss);
        assert_int_equal(records.runs, cases[i].floor + cases[i].abyss);
    }
}

TEST(the_fastest_win_is_the_least_that_was_set) {
    const uint32_t times[] = {0, 900, 0, 700, 800};
    const uint32_t bests[] = {0, 900, 900, 700, 700};
    Records records = {0};
    for (int i = 0; i < COUNT_OF(times); i++) {
        records_merge(&records, &(Records){.fastest_win_ticks = times[i]});
        assert_int_equal(records.fastest_win_ticks, bests[i]);
    }
}

static Pilot *in_play(void) {
    Pilot *pilot = power_on(1);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, false);
    return pilot;
}

TEST(changes_that_come_close_together_are_all_written_and_none_early) {
    start_save();
    g_autoptr(Pilot) pilot = in_play();
    game_give_up(&pilot->app.game);
    for (int tick = 1; tick <= 3 * SAVE_WAIT_TICKS; tick++) {
        pilot_hold(pilot, 0, 1);
        assert_int_equal(profile_records(&save).runs, tick >= SAVE_WAIT_TICKS);
        assert_int_equal(profile_records(&save).deaths, tick > 2 * SAVE_WAIT_TICKS);
    }
}

static unsigned options_off(const App *app) {
    const SavedOptions sealed =
        profile_options_after(profile_options(&save), &app->saves.sealed, 0);
    return profile_options_after(sealed, &app->saves.gathering, 0).options_off;
}

TEST(every_press_sets_an_option_at_once_and_for_good_whatever_the_save_had) {
    static const unsigned buttons[] = {PAD_A, PAD_A, PAD_LEFT, PAD_RIGHT};
    start_save();
    Rng rng = {1};
    bool off = false;
    for (int session = 0; session < 5; session++) {
        g_autoptr(Pilot) pilot = power_on(1);
        pilot_choose(pilot, MENU_OPTIONS);
        for (int press = 0; press < 20; press++) {
            const unsigned button = buttons[rng_range(&rng, 0, COUNT_OF(buttons))];
            pilot_hold(pilot, button, 1);
            off = button == PAD_A ? !off : button == PAD_LEFT;
            for (int left = rng_range(&rng, 1, 2 * SAVE_WAIT_TICKS); left > 0; left--) {
                pilot_hold(pilot, 0, 1);
                assert_int_equal(options_off(&pilot->app), off ? OPTION_SHAKE : 0);
            }
        }
        settle(pilot);
        assert_int_equal(profile_options(&save).options_off, off ? OPTION_SHAKE : 0);
    }
}

static void find_things(Pilot *pilot, uint32_t gold, ThingKind kind) {
    pilot->app.game.players[0].gold = gold;
    kind_set_add(&pilot->app.game.minimap.met, kind);
    pilot_hold(pilot, 0, 1);
}

TEST(finds_and_the_peak_of_gold_are_saved_within_ten_seconds_or_on_pausing) {
    for (int pauses = 0; pauses < 2; pauses++) {
        start_save();
        g_autoptr(Pilot) pilot = in_play();
        settle(pilot);
        find_things(pilot, 12345, THING_BOILER);
        find_things(pilot, 45, THING_BOILER); // spent
        pilot_hold(pilot, pauses ? PAD_START : 0,
                   pauses ? SAVE_WAIT_TICKS + 1 : 9 * TICKS_PER_SECOND);
        assert_int_equal(pilot->app.screen, pauses ? SCREEN_PAUSE : SCREEN_PLAY);
        assert_int_equal(profile_records(&save).most_gold, 12345);
        assert_true(profile_has_met(&save, THING_BOILER));
        assert_int_equal(profile_records(&save).runs, 1);
    }
}

TEST(after_a_reset_the_run_under_way_adds_nothing_even_when_continued_but_the_next_does) {
    start_save();
    g_autoptr(Pilot) first = in_play();
    next_floor(first);
    find_things(first, 12345, THING_BOILER);
    pilot_tap(first, PAD_START);
    pilot_choose(first, MENU_OPTIONS);
    pilot_confirm(first, MENU_RESET);
    pilot_tap(first, PAD_B);
    pilot_tap(first, PAD_B);
    find_things(first, 20000, THING_USHER);
    pilot_hold(first, 0, 10 * TICKS_PER_SECOND);
    assert_int_equal(saved_floor(), 2);

    g_autoptr(Pilot) pilot = power_on(1);
    pilot_tap(pilot, PAD_Y);
    pilot_await_floor(pilot);
    find_things(pilot, 30000, THING_USHER);
    next_floor(pilot);
    pause_and_confirm(pilot, MENU_GIVE_UP);
    const Records records = profile_records(&save);
    assert_memory_equal(&records, &(Records){0}, sizeof records);
    assert_int_equal(save_file_section(&save, SECTION_JOURNAL).size, 0);

    pilot_hold(pilot, 0, RECAP_GUARD_TICKS);
    pilot_choose(pilot, MENU_NEW_RUN);
    pilot_await_floor(pilot);
    settle(pilot);
    assert_int_equal(profile_records(&save).runs, 1);
}

TEST(two_consoles_with_one_save_add_up_and_never_undo_each_other) {
    start_save();
    g_autoptr(Pilot) first = power_on(1);
    g_autoptr(Pilot) second = power_on(1);
    Pilot *const both[] = {first, second};
    for (int i = 0; i < 2; i++) {
        pilot_choose(both[i], MENU_OPTIONS);
        pilot_tap(both[i], i == 0 ? PAD_LEFT : PAD_RIGHT); // the second switches shake back on
        pilot_choose(both[i], i == 0 ? MENU_MUSIC : MENU_SOUND);
        pilot_tap(both[i], PAD_B);
        settle(both[i]);
    }
    for (int i = 1; i >= 0; i--) {
        pilot_start_run(both[i], 1, RUN_CAMPAIGN, false);
        find_things(both[i], 1, i == 0 ? THING_BOILER : THING_USHER);
        pause_and_confirm(both[i], MENU_GIVE_UP);
    }
    assert_int_equal(profile_options(&save).options_off, OPTION_MUSIC | OPTION_SOUND);
    assert_int_equal(profile_records(&save).runs, 2);
    assert_true(profile_has_met(&save, THING_BOILER) && profile_has_met(&save, THING_USHER));
}

// Every kind that a save in format 1 may have met. Do not rename one here: players would lose it.
static const char released_kinds[] =
    "ROCK POT CRATE IDOL BOMB_BAG ROPE_COIL HEART KEY_1 SWITCH BOMB ROPE OLD_GULP DOWAGER "
    "GREAT_PLUMB BROKER BAILIFF STRAY TEA_URN GEAR_PRESS CURFEW OWL_OF_CLAY OWL_OF_ICE "
    "OWL_OF_BONE OWL_OF_GOLD CRICKET_BOOTS LIMPET_MITTS CLOUD_FLASK HARE_FOOT SQUIB_PACK "
    "MOTH_CLOAK PLUMB_BOB FELT_SOLES CRAMPONS FLIPPERS LONG_LASH EMBER_LASH TAR_POT NEEDLE "
    "GLOW_JAR LODESTONE NEWT_SKIN SPARE_CANDLE PICK BLUNDERBUSS SICKLE POT_LID GRAPNEL BRAND "
    "BUBBLE_PIPE BLINK_STONE POWDER_MOUSE BEDSPRING STRONGBOX POWDER_CHEST DART_TRAP BOULDER "
    "CRUMBLE SNARE PUFFBALL JACK_MINE STEAM_VENT SAW ICICLE ACID_DRIP PENDULUM WATCHER SPEAR "
    "FLAME_JET LOOSE_ROOF GRAVE_HAND MIDGES GRUDGE FIREDAMP MOURNER KNUCKLEJACK POTLUCK KNELL "
    "TOMB_BURR CINDER_NEWT THURIBLE SUN_EYE MIRROR_DANCER USHER BOILER LODE_CRANE RIVETER "
    "FLYWHEEL TAMPER GRUB MOTH HOPPER PLUMB_SPIDER RAM_BEETLE QUILLBACK TITHE_RAT PUFFCAP "
    "DOOR_CRAB MORTAR_TOAD GUTTER_SNAIL ARCFIN COIL_EEL HOARBACK SLUSH DRIFT_SHREW "
    "BELLOWS_BAT";

TEST(every_kind_that_a_released_save_can_name_is_still_in_the_journal) {
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ThingKind kinds[MAX_KINDS];
    for (int i = menu_journal_kinds(kinds) - 1; i >= 0; i--) {
        g_hash_table_add(names, g_strdup(kind_rows[kinds[i]].name));
    }
    g_auto(GStrv) released = g_strsplit(released_kinds, " ", -1);
    for (char **name = released; *name; name++) {
        if (!g_hash_table_contains(names, *name)) {
            fail_msg("saves know a kind by the name %s, which the journal no longer has", *name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_plain_run_sets_records),
        cmocka_unit_test(the_fastest_win_is_the_least_that_was_set),
        cmocka_unit_test(changes_that_come_close_together_are_all_written_and_none_early),
        cmocka_unit_test(every_press_sets_an_option_at_once_and_for_good_whatever_the_save_had),
        cmocka_unit_test(finds_and_the_peak_of_gold_are_saved_within_ten_seconds_or_on_pausing),
        cmocka_unit_test(
            after_a_reset_the_run_under_way_adds_nothing_even_when_continued_but_the_next_does),
        cmocka_unit_test(two_consoles_with_one_save_add_up_and_never_undo_each_other),
        cmocka_unit_test(every_kind_that_a_released_save_can_name_is_still_in_the_journal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
