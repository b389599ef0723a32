// The whole chain of secrets, played with a pad from power-on.
#include "content/altars/altar.h"
#include "content/companions/companion.h"
#include "content/npcs/owl.h"
#include "content/npcs/stray.h"
#include "tests/game/app/saving.h"
#include "tools/bot/seeker.h"

#define NEST_FLOOR 23

static const ChapterSet branches[] = {0, IN(SINKHOLE), IN(ARCHIVE), IN(SINKHOLE) | IN(ARCHIVE)};

static Pilot *set_out(uint32_t seed, ChapterSet branch) {
    Pilot *pilot = pilot_new(1);
    pilot_start_custom(pilot, (RunSetup){.seed = seed, .floor = 1, .calm = true});
    pilot->branch = branch | IN(NEST);
    return pilot;
}

static void assert_in_nest(const Game *game, ChapterSet branch) {
    assert_int_equal(game->plan.spec.chapter, CHAPTER_NEST);
    assert_int_equal(game->run.branch, branch | IN(NEST));
    assert_int_equal(owls_of(game)->pleased, OWL_COUNT);
}

TEST(the_owls_lead_to_the_nest_on_every_branch) {
    for (int i = 0; i < COUNT_OF(branches); i++) {
        g_autoptr(Pilot) pilot = set_out((uint32_t)i + 1, branches[i]);
        int hidden_floors = 0;
        for (int floor = 1; floor < NEST_FLOOR; floor++) {
            hidden_floors += pilot->app.game.plan.spec.builder == BUILDER_HIDDEN;
            assert_int_equal(seeker_play_floor(pilot), ROUTE_FINISHED);
        }
        assert_int_equal(hidden_floors, 1);
        assert_in_nest(&pilot->app.game, branches[i]);
    }
}

TEST(a_run_that_passes_the_first_owl_by_meets_no_other_and_has_the_first_ending) {
    g_autoptr(Pilot) pilot = set_out(1, 0);
    const Game *game = &pilot->app.game;
    for (int floor = 1; floor < NEST_FLOOR; floor++) {
        assert_int_equal(owl_of_floor(game), floor <= 4 ? THING_OWL_OF_CLAY : THING_NONE);
        assert_int_equal(router_play_floor(pilot, BOT_PERFECT), ROUTE_FINISHED);
    }
    assert_int_equal(game->phase, PHASE_WON);
}

// The save is not in a bookmark, so the bot plays without it, and its presses are then repeated.
static void play_floor_and_save(Pilot *pilot) {
    g_autofree Pilot *trial = g_memdup2(pilot, sizeof *pilot);
    g_autoptr(GArray) buttons = g_array_new(false, false, sizeof(Presses));
    trial->buttons = buttons;
    trial->after_tick = NULL;
    assert_int_equal(seeker_play_floor(trial), ROUTE_FINISHED);
    for (guint tick = 0; tick < buttons->len; tick++) {
        pilot_hold(pilot, g_array_index(buttons, Presses, tick), 1);
    }
    settle(pilot);
}

TEST(the_chain_an_altars_favour_a_companion_and_rescues_outlast_a_power_cut_on_every_floor) {
    const ChapterSet branch = IN(SINKHOLE) | IN(ARCHIVE);
    start_save();
    g_autoptr(Pilot) pilot = set_out(5, branch);
    pilot->after_tick = use_save;
    altars_of(&pilot->app.game)->favour = 5;
    strays_of(&pilot->app.game)->rescued = 2;
    companion_of(&pilot->app.game)->species = COMPANION_JACKDAW;
    for (int floor = 1; floor < NEST_FLOOR; floor++) {
        play_floor_and_save(pilot);
        const Story story = pilot->app.game.story;
        pilot_free(pilot);
        pilot = power_on(1);
        pilot->branch = branch | IN(NEST);
        pilot_tap(pilot, PAD_Y);
        pilot_await_floor(pilot);
        assert_memory_equal(&pilot->app.game.story, &story, sizeof story);
    }
    assert_in_nest(&pilot->app.game, branch);
    assert_int_equal(altar_favour(&pilot->app.game), 5);
    assert_int_equal(strays_rescued(&pilot->app.game), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_owls_lead_to_the_nest_on_every_branch),
        cmocka_unit_test(
            a_run_that_passes_the_first_owl_by_meets_no_other_and_has_the_first_ending),
        cmocka_unit_test(
            the_chain_an_altars_favour_a_companion_and_rescues_outlast_a_power_cut_on_every_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
