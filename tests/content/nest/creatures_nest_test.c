// The Nest's creatures and traps. Its rule is in drift_test.c.
#include "content.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/worn.h"
#include "tests/content/creatures.h"

static void draw_nest(void) {
    draw_hall();
    scene.plan.spec.chapter = CHAPTER_NEST;
}

// The player stands in row 8.
static void draw_tall_nest(void) {
    scene_draw("####################\n"
               "#..................#\n"
               "#..................#\n"
               "#..................#\n"
               "#..................#\n"
               "#..................#\n"
               "#..................#\n"
               "#..................#\n"
               "#.....1............#\n"
               "####################\n");
    scene.plan.spec.chapter = CHAPTER_NEST;
}

static Thing *toss(ThingKind kind, int x, Fixed vx) {
    Thing *thing = scene_add(kind, x, FLOOR_Y - 1);
    thing_launch(thing, vx, 0);
    thing->untouched = false;
    return thing;
}

static Thing *pick_up(ThingKind kind) {
    Thing *thing = scene_add(kind, PLAYER_X, FLOOR_Y);
    scene_hold(MOVE_DOWN, 4);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(thing->holder, 1);
    return thing;
}

TEST(a_beggars_casting_goes_over_a_crouch) {
    for (int ducks = 0; ducks < 2; ducks++) {
        draw_nest();
        await_warning(stand(THING_BEGGAR, 11, FLOOR_Y), EVENT_CHIRP);
        scene_hold(ducks ? MOVE_DOWN : 0, 60);
        assert_int_equal(scene_events(EVENT_SPIT), 1);
        assert_int_equal(player->cause, ducks ? CAUSE_NONE : CAUSE_THING + THING_CASTING);
    }
}

TEST(a_beggar_catches_a_stone_unhurt_and_spits_it_back) {
    draw_nest();
    const Thing *beggar = stand(THING_BEGGAR, 11, FLOOR_Y);
    const int health = beggar->health;
    toss(THING_ROCK, 9, FIXED(5));
    await_harm_by(THING_ROCK);
    assert_int_equal(beggar->health, health);
    assert_int_equal(scene_count(THING_CASTING), 0);
}

TEST(a_beggar_that_is_fed_a_body_sleeps) {
    draw_nest();
    stand(THING_BEGGAR, 11, FLOOR_Y);
    toss(THING_BODY, 10, FIXED(2));
    scene_hold(0, 4 * TICKS_PER_SECOND);
    assert_int_equal(scene_count(THING_BODY), 0);
    assert_int_equal(scene_events(EVENT_SPIT), 0);
    await_harm_by(THING_CASTING);
}

TEST(a_magpie_pecks_only_someone_with_nothing_to_take) {
    draw_nest();
    await_warning(hang(THING_MAGPIE, 9), EVENT_RATTLE);
    await_harm_by(THING_MAGPIE);
}

TEST(a_magpie_takes_what_is_held_before_what_is_worn) {
    draw_nest();
    worn_put_on(player, THING_CRAMPONS);
    const Thing *stone = pick_up(THING_ROCK);
    hang(THING_MAGPIE, 9);
    HOLD_UNTIL(0, !stone->holder)
    scene_hold(0, TICKS_PER_SECOND);
    assert_true(stone->body.y < player->mover.body.y - TILE_SIZE);
    assert_true(worn_has(player, THING_CRAMPONS));
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_magpie_takes_the_dearest_gear_and_drops_it_when_struck) {
    draw_nest();
    assert_true(kind_rules(THING_SQUIB_PACK).worth > kind_rules(THING_CRAMPONS).worth);
    worn_put_on(player, THING_CRAMPONS);
    worn_put_on(player, THING_SQUIB_PACK);
    Thing *magpie = hang(THING_MAGPIE, 9);
    HOLD_UNTIL(0, !worn_has(player, THING_SQUIB_PACK))
    scene_hold(0, TICKS_PER_SECOND);
    assert_true(worn_has(player, THING_CRAMPONS));
    const Thing *pack = scene_find(THING_SQUIB_PACK);
    assert_false(pack->body.grounded);
    assert_true(harm_thing(&scene, magpie, (Blow){.damage = 1, .cause = CAUSE_WHIP}));
    HOLD_UNTIL(0, pack->body.grounded)
}

TEST(a_shrike_ignores_a_walker_and_pins_a_jumper) {
    draw_nest();
    const Thing *shrike = hang(THING_SHRIKE, 10);
    scene_hold(MOVE_RIGHT, 20);
    scene_hold(0, 2 * TICKS_PER_SECOND);
    assert_int_equal(shrike->phase, AI_IDLE);
    scene_hold(MOVE_JUMP, 10);
    await_warning(shrike, EVENT_ALARM);
    scene_hold(0, 30);
    assert_int_equal(player->health, FULL_HEALTH);
    HOLD_UNTIL(waited % 40 < 20 ? MOVE_JUMP : 0, player->cause != CAUSE_NONE)
    assert_int_equal(player->cause, CAUSE_THING + THING_SHRIKE);
}

TEST(a_shrike_spends_itself_on_something_thrown) {
    draw_nest();
    const Thing *shrike = hang(THING_SHRIKE, 10);
    toss(THING_ROCK, 14, 0);
    HOLD_UNTIL(0, shrike->phase == AI_STRIKE)
    Thing *stone = toss(THING_ROCK, 12, 0);
    thing_launch(stone, 0, -FIXED(2));
    HOLD_UNTIL(0, shrike->phase == AI_REST)
    assert_int_equal(scene_events(EVENT_SNAP), 1);
    assert_true(stone->body.vy > MISSILE_SPEED);
}

TEST(a_feather_mite_rides_and_bites_unless_its_host_crouches) {
    for (int crouches = 0; crouches < 2; crouches++) {
        draw_nest();
        const Thing *mite = stand(THING_FEATHER_MITE, 10, FLOOR_Y);
        await_warning(mite, EVENT_RATTLE);
        HOLD_UNTIL(0, mite->phase == AI_PHASE_COUNT)
        whip();
        assert_int_equal(mite->phase, AI_PHASE_COUNT);
        assert_int_equal(player->health, FULL_HEALTH);
        scene_hold(crouches ? MOVE_DOWN : 0, TICKS_PER_SECOND);
        assert_int_equal(player->cause, crouches ? CAUSE_NONE : CAUSE_THING + THING_FEATHER_MITE);
        assert_int_equal(mite->stun_ticks > 0, crouches);
    }
}

TEST(an_evictor_heaves_a_player_over_its_back) {
    draw_nest();
    const Thing *evictor = stand(THING_EVICTOR, 10, FLOOR_Y);
    await_warning(evictor, EVENT_GROWL);
    await_harm_by(THING_EVICTOR);
    const Fixed met_at = evictor->body.x;
    assert_true(player->mover.body.vy < -FIXED(4));
    HOLD_UNTIL(0, player->mover.body.grounded)
    assert_true(player->mover.body.x > met_at);
}

TEST(an_evictor_bats_a_stone_ahead_of_it) {
    draw_nest();
    stand(THING_EVICTOR, 12, FLOOR_Y);
    scene_add(THING_ROCK, 9, FLOOR_Y);
    await_harm_by(THING_ROCK);
}

TEST(a_bolsters_sneeze_costs_a_heart_and_floats_the_whipper_four_tiles) {
    draw_tall_nest();
    const Fixed ground = player->mover.body.y;
    Thing *bolster = stand(THING_BOLSTER, PLAYER_X + 1, 8);
    bolster->body.x += FIXED(8);
    await_warning(bolster, EVENT_HISS);
    scene_hold(0, 10);
    scene_tap(INPUT_WHIP);
    await_harm_by(THING_BOLSTER);
    assert_int_equal(player->health, FULL_HEALTH - 1);
    assert_true(player->gauge > 0);
    HOLD_UNTIL(0, player->gauge == 0)
    assert_in_range(ground - player->mover.body.y, 7 * TILE_SIZE / 2, 5 * TILE_SIZE);
}

TEST(a_teasels_seeds_spare_a_runner_and_catch_a_loiterer) {
    for (int runs = 0; runs < 2; runs++) {
        draw_nest();
        const Thing *teasel = hang(THING_TEASEL, 10);
        HOLD_UNTIL(MOVE_RIGHT, teasel->phase == AI_WARN)
        assert_int_equal(scene_events(EVENT_RATTLE), 1);
        HOLD_UNTIL(runs ? MOVE_RIGHT : 0, scene_count(THING_TEASEL_SEED) == 3)
        HOLD_UNTIL(runs ? MOVE_RIGHT : 0, scene_count(THING_TEASEL_SEED) == 0)
        assert_int_equal(player->cause, runs ? CAUSE_NONE : CAUSE_THING + THING_TEASEL_SEED);
    }
}

TEST(a_warm_egg_hatches_beside_a_loiterer_but_not_a_runner) {
    for (int runs = 0; runs < 2; runs++) {
        draw_nest();
        const Thing *egg = stand(THING_WARM_EGG, runs ? 10 : 8, FLOOR_Y);
        if (runs) {
            scene_hold(MOVE_RIGHT, 3 * TICKS_PER_SECOND);
            assert_int_equal(egg->phase, AI_IDLE);
        } else {
            await_warning(egg, EVENT_RATTLE);
            HOLD_UNTIL(0, scene_count(THING_WARM_EGG) == 0)
        }
        assert_int_equal(scene_count(THING_EVICTOR), !runs);
    }
}

TEST(a_blow_hatches_a_warm_egg_and_its_shell_hurts_what_is_beside_it) {
    draw_nest();
    Thing *egg = stand(THING_WARM_EGG, PLAYER_X + 1, FLOOR_Y);
    harm_thing(&scene, egg, (Blow){.damage = 1, .cause = CAUSE_WHIP});
    scene_hold(0, 2);
    assert_int_equal(egg->phase, AI_WARN);
    await_harm_by(THING_WARM_EGG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beggars_casting_goes_over_a_crouch),
        cmocka_unit_test(a_beggar_catches_a_stone_unhurt_and_spits_it_back),
        cmocka_unit_test(a_beggar_that_is_fed_a_body_sleeps),
        cmocka_unit_test(a_magpie_pecks_only_someone_with_nothing_to_take),
        cmocka_unit_test(a_magpie_takes_what_is_held_before_what_is_worn),
        cmocka_unit_test(a_magpie_takes_the_dearest_gear_and_drops_it_when_struck),
        cmocka_unit_test(a_shrike_ignores_a_walker_and_pins_a_jumper),
        cmocka_unit_test(a_shrike_spends_itself_on_something_thrown),
        cmocka_unit_test(a_feather_mite_rides_and_bites_unless_its_host_crouches),
        cmocka_unit_test(an_evictor_heaves_a_player_over_its_back),
        cmocka_unit_test(an_evictor_bats_a_stone_ahead_of_it),
        cmocka_unit_test(a_bolsters_sneeze_costs_a_heart_and_floats_the_whipper_four_tiles),
        cmocka_unit_test(a_teasels_seeds_spare_a_runner_and_catch_a_loiterer),
        cmocka_unit_test(a_warm_egg_hatches_beside_a_loiterer_but_not_a_runner),
        cmocka_unit_test(a_blow_hatches_a_warm_egg_and_its_shell_hurts_what_is_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
