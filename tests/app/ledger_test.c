// From what happens in play to what a save holds. tests/cart/saves.test.js has the rest of the way.
#include "app/profile.h"
#include "tests/support/testing.h"
#include "tools/bot/pilot.h"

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
        g_autoptr(Pilot) pilot = pilot_new(1);
        pilot_start_custom(pilot, cases[i].run);
        const Records *records = &pilot->app.ledger.sealed.records;
        assert_int_equal(records->deepest_floor, cases[i].floor);
        assert_int_equal(records->deepest_abyss, cases[i].abyss);
        assert_int_equal(records->runs, cases[i].floor + cases[i].abyss);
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

TEST(deeds_that_come_close_together_are_all_released_and_none_early) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, false);
    game_give_up(&pilot->app.game);
    Records released = {0};
    for (int tick = 1; tick <= 3 * LEDGER_WAIT_TICKS; tick++) {
        pilot_hold(pilot, 0, 1);
        if (pilot->app.ledger.due) {
            records_merge(&released, &pilot->app.ledger.sealed.records);
        }
        assert_int_equal(released.runs, tick >= LEDGER_WAIT_TICKS);
        assert_int_equal(released.deaths, tick > 2 * LEDGER_WAIT_TICKS);
    }
}

static unsigned options_off(const App *app, const Profile *save) {
    return options_off_after(app->options[0], save->header.options_off, save->header.flips_taken);
}

TEST(a_flips_an_option_on_every_press_whatever_the_save_had_and_however_often_it_is_written) {
    Profile save;
    profile_check(&save, 0);
    unsigned expected = 0;
    for (int power_on = 0; power_on < 3; power_on++) {
        g_autoptr(Pilot) pilot = pilot_new(1);
        const App *app = &pilot->app;
        pilot_choose(pilot, ITEM_OPTIONS);
        // People do not press on the same tick each time.
        for (int i = 0; i < power_on; i++) {
            pilot_tap(pilot, 0);
        }
        for (int press = 0; press < 3; press++) {
            pilot_choose(pilot, ITEM_MUSIC);
            expected ^= OPTION_MUSIC;
            for (int i = 0; i < 2 * LEDGER_WAIT_TICKS; i++) {
                assert_int_equal(options_off(app, &save), expected);
                profile_merge(&save, &app->ledger.sealed, 0);
                pilot_tap(pilot, 0);
            }
            assert_int_equal(save.header.options_off, expected);
        }
    }
}

// Holds no button, and writes the save when the cart would.
static void wait_saving(Pilot *pilot, Profile *save, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        pilot_hold(pilot, 0, 1);
        if (pilot->app.ledger.due) {
            profile_merge(save, &pilot->app.ledger.sealed, 0);
        }
    }
}

TEST(pausing_saves_the_floor_so_far_and_counts_no_run_twice) {
    Profile save;
    profile_check(&save, 0);
    g_autoptr(Pilot) pilot = pilot_new(1);
    pilot_start_run(pilot, 1, RUN_CAMPAIGN, false);
    wait_saving(pilot, &save, 2 * LEDGER_WAIT_TICKS);
    pilot->app.game.players[0].gold = 12345;
    kind_set_add(&pilot->app.game.chart.met, THING_BOILER);
    pilot_tap(pilot, PAD_START);
    wait_saving(pilot, &save, 2 * LEDGER_WAIT_TICKS);
    assert_int_equal(save.header.records.most_gold, 12345);
    assert_true(profile_has_met(&save, THING_BOILER));
    assert_int_equal(save.header.records.runs, 1);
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
    uint8_t kinds[THING_KIND_COUNT];
    for (int i = menu_journal_kinds(kinds) - 1; i >= 0; i--) {
        Words words;
        words_of_thing(kinds[i], &words);
        g_hash_table_add(names, g_strdup(words.id));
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
        cmocka_unit_test(deeds_that_come_close_together_are_all_released_and_none_early),
        cmocka_unit_test(
            a_flips_an_option_on_every_press_whatever_the_save_had_and_however_often_it_is_written),
        cmocka_unit_test(pausing_saves_the_floor_so_far_and_counts_no_run_twice),
        cmocka_unit_test(every_kind_that_a_released_save_can_name_is_still_in_the_journal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
