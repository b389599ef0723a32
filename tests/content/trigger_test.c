// What sets a trap off.
#include "content.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/trap.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

// The trap's line is row 4, under the players' ledge and out from it.
static const char *const range = "......................\n"
                                 "......................\n"
                                 "12....................\n"
                                 "###...................\n"
                                 "###......<............\n"
                                 "###......#............\n"
                                 "###......#............\n";

TEST(any_solid_thing_that_falls_across_its_line_trips_a_dart_trap) {
    int kinds = 0;
    for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
        const KindRules rules = kind_rules(kind);
        if (!(rules.traits & (TRAIT_LIVING | TRAIT_CARRIED | TRAIT_COLLECTED)) ||
            (rules.traits & (TRAIT_FIXED | TRAIT_ANCHORED | TRAIT_PHASES))) {
            continue;
        }
        scene_draw(range);
        Thing *thing = scene_add(kind, 6, 2);
        thing->stun_ticks = UINT8_MAX;
        scene_hold(0, 2);
        assert_int_equal(scene_events(EVENT_DART), 0);
        scene_hold(0, 40);
        if (scene_events(EVENT_DART) != 1) {
            fail_msg("kind %d did not trip it", kind);
        }
        kinds++;
    }
    assert_true(kinds > 60);
}

TEST(so_does_a_thrown_creature_a_dead_friend_or_a_rope) {
    scene_draw(range);
    Thing *hopper = scene_add(THING_HOPPER, 0, 2);
    hopper->stun_ticks = UINT8_MAX;
    hands_catch(&scene, player, hopper);
    scene.players[1].mover = mover_standing(tile_middle(20), tile_start(7));
    scene_tap(INPUT_WHIP);
    HOLD_UNTIL(0, scene_events(EVENT_DART) == 1)

    scene_draw(range);
    harm_player(&scene, &scene.players[1], (Blow){.damage = DAMAGE_DEADLY});
    scene.players[1].carrier = 1;
    scene_hold(0, 1);
    hands_let_go(&scene, player, FIXED(5), -FIXED(3));
    HOLD_UNTIL(0, scene_events(EVENT_DART) == 1)

    scene_draw(range);
    player->mover = mover_standing(tile_middle(6), tile_start(7));
    scene_tap(INPUT_ROPE);
    HOLD_UNTIL(0, scene_events(EVENT_DART) == 1)
}

TEST(out_of_sight_a_creature_trips_it_only_if_thrown) {
    for (uint8_t thrower = 0; thrower < 2; thrower++) {
        scene_draw(range);
        player->mover = scene.players[1].mover = mover_standing(tile_middle(20), tile_start(7));
        Thing *hopper = scene_add(THING_HOPPER, 6, 2);
        hopper->stun_ticks = UINT8_MAX;
        hopper->thrower = thrower;
        scene_hold(0, 40);
        assert_int_equal(scene_events(EVENT_DART), thrower);
    }
}

TEST(what_lies_still_in_its_line_does_not) {
    scene_draw("1.......\n#......<\n");
    scene_add(THING_POT, 4, 1);
    scene_add(THING_GOLD, 5, 1);
    scene_hold(0, 60);
    assert_int_equal(scene_events(EVENT_DART), 0);
}

TEST(an_icicle_feels_a_stone_fly_under_it_on_any_tick) {
    for (int wait = 0; wait < 8; wait++) {
        scene_draw("############\n............\n............\n............\n1...........\n");
        const Thing *icicle = scene_add(THING_ICICLE, 5, 1);
        scene_hold(0, wait);
        thing_launch(scene_add(THING_ROCK, 3, 2), FIXED(7), 0);
        scene_hold(0, 12);
        assert_int_equal(icicle->phase, AI_WARN);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_solid_thing_that_falls_across_its_line_trips_a_dart_trap),
        cmocka_unit_test(so_does_a_thrown_creature_a_dead_friend_or_a_rope),
        cmocka_unit_test(out_of_sight_a_creature_trips_it_only_if_thrown),
        cmocka_unit_test(what_lies_still_in_its_line_does_not),
        cmocka_unit_test(an_icicle_feels_a_stone_fly_under_it_on_any_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
