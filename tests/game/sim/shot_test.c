// Nothing that is fired or dropped comes from off the screen.
#include "content.h"
#include "game/sim/things/kind.h"
#include "game/sim/things/shot.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

#define SKY "....................\n"
static const char *const cavern =
    SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY SKY "1...................\n";

// Steers a shot at a player's chest from this far to the right or above.
static bool hurts_from(ThingKind kind, int dx_px, int dy_px) {
    scene_draw(cavern);
    const Body *body = &player->mover.body;
    Thing *shot = shot_fire(&scene, scene_add(THING_ROCK, 19, 5), kind, 0, 0, UINT8_MAX);
    shot->body.x = body->x + FIXED(dx_px);
    shot->body.y = body->y - FIXED(8 + dy_px);
    shot_begin_here(shot);
    const Fixed gravity = thing_has(shot, TRAIT_FLIES) ? 0 : BODY_GRAVITY;
    while (scene_count(kind) > 0) {
        body_launch(&shot->body, -int_sign(dx_px) * FIXED(4), (dy_px ? FIXED(4) : 0) - gravity);
        scene_hold(0, 1);
    }
    return player->cause != CAUSE_NONE;
}

TEST(every_shot_hurts_from_the_edge_of_sight_and_none_from_beyond) {
    const int across = fixed_floor(SIGHT_X);
    const int above = fixed_floor(SIGHT_Y) - 8;
    int kinds = 0;
    for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
        const KindRules rules = kind_rules(kind);
        // Those that think keep to their water or their ground.
        if (!(rules.traits & TRAIT_SHOT) || rules.damage == 0 || rules.think) {
            continue;
        }
        assert_true(hurts_from(kind, across, 0) && hurts_from(kind, 0, above));
        for (int beyond = 1; beyond <= 64; beyond *= 4) {
            assert_false(hurts_from(kind, across + beyond, 0));
            assert_false(hurts_from(kind, 0, above + beyond));
        }
        kinds++;
    }
    assert_true(kinds >= 14);
}

TEST(a_dart_that_one_player_ducks_breaks_before_it_reaches_a_distant_friend) {
    scene_draw("2......1...<\n");
    HOLD_UNTIL(MOVE_DOWN, scene_events(EVENT_DART) == 1)
    HOLD_UNTIL(MOVE_DOWN, scene_count(THING_DART) == 0)
    assert_int_equal(scene_events(EVENT_BREAK), 1);
    assert_int_equal(scene_events(EVENT_HURT), 0);
}

TEST(acid_that_falls_down_a_shaft_does_not_reach_the_bottom) {
    scene_draw("###\n...\n1..\n#.#\n#.#\n#.#\n#.#\n#.#\n#.#\n#2#\n");
    Thing *drip = scene_add(THING_ACID_DRIP, 1, 1);
    drip->body.y = tile_start(1) + FIXED(drip->body.height_px);
    scene_hold(0, 300);
    assert_true(scene_events(EVENT_SPIT) > 0);
    assert_int_equal(scene_events(EVENT_HURT), 0);
}

TEST(a_stone_hurts_from_four_tiles_up_and_not_from_out_of_sight) {
    for (int tiles = 4; tiles <= 10; tiles += 3) {
        scene_draw(cavern);
        scene_add(THING_ROCK, 0, 11 - tiles);
        scene_hold(0, 60);
        assert_int_equal(player->cause != CAUSE_NONE, tiles == 4);
    }
}

TEST(a_lob_may_rise_out_of_sight_and_still_come_down_on_its_mark) {
    scene_draw(cavern);
    shot_lob(&scene, scene_add(THING_ROCK, 5, 11), THING_BILGE, -tile_start(5), 0, 50);
    scene_hold(0, 60);
    assert_int_equal(player->cause, CAUSE_THING + THING_BILGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shot_hurts_from_the_edge_of_sight_and_none_from_beyond),
        cmocka_unit_test(a_dart_that_one_player_ducks_breaks_before_it_reaches_a_distant_friend),
        cmocka_unit_test(acid_that_falls_down_a_shaft_does_not_reach_the_bottom),
        cmocka_unit_test(a_stone_hurts_from_four_tiles_up_and_not_from_out_of_sight),
        cmocka_unit_test(a_lob_may_rise_out_of_sight_and_still_come_down_on_its_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
