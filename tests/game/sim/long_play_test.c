// Nothing changes with time but the clock: not when a counter stops, nor when one wraps.
#include "content.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

TEST(footsteps_and_climbing_sound_the_same_after_twenty_minutes) {
    int steps[2];
    int rungs[2];
    for (int late = 0; late < 2; late++) {
        scene_draw("...........H\n...........H\n...........H\n...........H\n1..........H\n");
        scene_hold(0, late * 20 * 60 * TICKS_PER_SECOND);
        scene_hold(MOVE_RIGHT, 80);
        scene_hold(MOVE_UP, 40);
        steps[late] = scene_events(EVENT_STEP);
        rungs[late] = scene_events(EVENT_CLIMB);
    }
    assert_int_equal(player->status_ticks, UINT16_MAX);
    assert_true(steps[0] > 0 && rungs[0] > 0);
    assert_int_equal(steps[1], steps[0]);
    assert_int_equal(rungs[1], rungs[0]);
}

// A slot's generation wraps, so in the end a new thing has the id of an old one.
TEST(a_link_to_what_has_gone_never_finds_a_later_thing_in_its_slot) {
    scene_draw("....................\n1...................\n");
    Thing *dollop = scene_add(THING_DOLLOP, 18, 1);
    Thing *other = scene_add(THING_DOLLOP, 12, 1);
    dollop->link = things_id(&scene.things, other);
    for (int reuse = 0; reuse < 2 * UINT8_MAX; reuse++) {
        things_remove(&scene.things, other);
        assert_ptr_equal(scene_add(THING_ROCK, 12, 1), other);
        scene_hold(0, 1);
        assert_null(things_find(&scene.things, dollop->link));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(footsteps_and_climbing_sound_the_same_after_twenty_minutes),
        cmocka_unit_test(a_link_to_what_has_gone_never_finds_a_later_thing_in_its_slot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
