// The Archive's creatures and traps. Its rule is in silence_test.c.
#include "content.h"
#include "content/chapters/archive/noise.h"
#include "tests/content/creatures.h"

#define WALK_RIGHT (MOVE_RIGHT | MOVE_WALK)

// Leaves an echo on the floor of the hall.
static void sound_at(int x, Loudness loudness) {
    const Mover there = mover_standing(tile_middle(x), tile_start(FLOOR_Y + 1));
    noise_make(&scene, &there.body, loudness);
}

static Thing *place(ThingKind kind, int x) {
    return kind_traits(kind) & TRAIT_FLIES ? hang(kind, x) : stand(kind, x, FLOOR_Y);
}

TEST(a_sleeper_lets_a_walker_by_and_wakes_for_a_runner) {
    static const ThingKind sleepers[] = {THING_EARWIG, THING_BLOTTER, THING_NIB, THING_TATTLE};
    for (size_t i = 0; i < sizeof sleepers / sizeof *sleepers; i++) {
        draw_hall();
        const Thing *sleeper = place(sleepers[i], 10);
        HOLD_UNTIL(WALK_RIGHT, player->mover.body.x > tile_middle(12))
        assert_int_equal(sleeper->phase, AI_IDLE);
        assert_int_equal(player->health, FULL_HEALTH);
        scene_hold(MOVE_RIGHT, 16);
        assert_int_equal(sleeper->phase, AI_WARN);
    }
}

TEST(a_sleeper_has_one_purse_and_none_once_it_has_woken) {
    for (int woken = 0; woken < 2; woken++) {
        draw_hall();
        const Thing *blotter = stand(THING_BLOTTER, 10, FLOOR_Y);
        if (woken) {
            sound_at(14, NOISE_PLAIN);
            await_warning(blotter, EVENT_HISS);
            HOLD_UNTIL(0, blotter->phase == AI_IDLE)
        }
        HOLD_UNTIL(WALK_RIGHT, player->mover.body.x >= blotter->body.x)
        scene_hold(0, 120);
        assert_int_equal(player->gold, woken ? 0 : kind_rules(THING_GOLD).gold);
    }
}

TEST(nothing_hears_a_noise_while_no_player_can_see_it) {
    draw_hall();
    const Thing *earwig = stand(THING_EARWIG, 17, FLOOR_Y);
    sound_at(16, NOISE_DIN);
    scene_hold(0, 30);
    assert_int_equal(earwig->phase, AI_IDLE);
}

TEST(an_earwig_runs_to_a_whip_crack_unless_a_later_noise_draws_it_off) {
    draw_hall();
    const Thing *earwig = stand(THING_EARWIG, 11, FLOOR_Y);
    scene_tap(INPUT_WHIP);
    await_warning(earwig, EVENT_RATTLE);
    await_harm_by(THING_EARWIG);

    draw_hall();
    earwig = stand(THING_EARWIG, 11, FLOOR_Y);
    whip();
    assert_int_equal(earwig->phase, AI_WARN);
    sound_at(16, NOISE_PLAIN);
    HOLD_UNTIL(0, earwig->phase == AI_REST)
    assert_int_equal(tile_containing(earwig->body.x), 16);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_nib_dives_at_a_noise_and_lies_stunned_if_it_misses) {
    draw_hall();
    const Thing *nib = hang(THING_NIB, 9);
    scene_tap(INPUT_WHIP);
    await_warning(nib, EVENT_CHARGE_UP);
    await_harm_by(THING_NIB);

    draw_hall();
    nib = hang(THING_NIB, 9);
    sound_at(12, NOISE_PLAIN);
    HOLD_UNTIL(0, nib->stun_ticks > 0)
    assert_true(nib->body.x > tile_start(11));
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_nib_can_be_aimed_at_another_creature) {
    draw_hall();
    hang(THING_NIB, 9);
    const Thing *earwig = stand(THING_EARWIG, 14, FLOOR_Y); // out of sight, so it sleeps on
    sound_at(14, NOISE_PLAIN);
    HOLD_UNTIL(0, earwig->health < kind_rules(THING_EARWIG).health)
}

TEST(a_tattle_wakes_what_its_waker_did_not) {
    for (int told = 0; told < 2; told++) {
        draw_hall();
        const Thing *stack = stand(THING_BOOK_STACK, 12, FLOOR_Y);
        const Thing *tattle = told ? hang(THING_TATTLE, 5) : NULL;
        sound_at(4, NOISE_PLAIN);
        if (tattle) {
            await_warning(tattle, EVENT_FLUTTER);
        }
        scene_hold(0, 40);
        assert_int_equal(stack->phase != AI_IDLE, told);
    }
}

TEST(a_blotter_spits_at_a_noise_near_it_which_nothing_else_hears) {
    draw_hall();
    const Thing *blotter = stand(THING_BLOTTER, 4, FLOOR_Y);
    const Thing *earwig = stand(THING_EARWIG, 11, FLOOR_Y);
    scene_tap(INPUT_WHIP);
    await_warning(blotter, EVENT_HISS);
    await_harm_by(THING_INK);
    assert_int_equal(earwig->phase, AI_IDLE);
}

TEST(a_silverfish_bites_the_silent_and_curls_up_against_a_whip) {
    draw_hall();
    await_warning(stand(THING_SILVERFISH, 10, FLOOR_Y), EVENT_CHIRP);
    await_harm_by(THING_SILVERFISH);

    draw_hall();
    const Thing *fish = stand(THING_SILVERFISH, 10, FLOOR_Y);
    HOLD_UNTIL(0, fish->phase == AI_STRIKE)
    whip();
    assert_int_equal(fish->phase, AI_REST);
    HOLD_UNTIL(WALK_RIGHT, ai_dx(fish, player) > -FIXED(20))
    whip();
    assert_int_equal(fish->health, kind_rules(THING_SILVERFISH).health);
    land_on(fish);
    assert_int_equal(scene_count(THING_SILVERFISH), 0);
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_folio_answers_a_whip_with_a_slam_that_is_heard) {
    draw_hall();
    Thing *folio = stand(THING_FOLIO, 7, FLOOR_Y);
    folio->body.x += FIXED(6);
    await_warning(folio, EVENT_FLUTTER);
    scene_hold(0, 10);
    scene_tap(INPUT_WHIP);
    HOLD_UNTIL(0, scene_count(THING_ECHO) > 0)
    assert_int_equal(scene_find(THING_ECHO)->phase, NOISE_DIN);
    await_harm_by(THING_FOLIO);
    assert_int_equal(folio->health, kind_rules(THING_FOLIO).health);
}

TEST(a_book_stack_falls_toward_a_noise_and_only_once) {
    draw_hall();
    const Thing *stack = stand(THING_BOOK_STACK, 8, FLOOR_Y);
    scene_tap(INPUT_WHIP);
    await_warning(stack, EVENT_RATTLE);
    await_harm_by(THING_TOME);
    scene_hold(0, 300);
    whip();
    scene_hold(0, 60);
    assert_int_equal(scene_events(EVENT_RATTLE), 1);
}

TEST(one_book_stack_brings_down_the_next) {
    draw_hall();
    const Thing *first = stand(THING_BOOK_STACK, 4, FLOOR_Y);
    const Thing *second = stand(THING_BOOK_STACK, 9, FLOOR_Y);
    sound_at(2, NOISE_SOFT);
    HOLD_UNTIL(0, first->phase == AI_STRIKE)
    assert_int_equal(second->phase, AI_IDLE);
    HOLD_UNTIL(0, second->phase == AI_WARN)
}

TEST(a_loose_board_creaks_under_a_walk_but_not_a_crawl) {
    for (int crawls = 0; crawls < 2; crawls++) {
        draw_hall();
        scene.plan.spec.chapter = CHAPTER_ARCHIVE;
        stand(THING_LOOSE_BOARD, 8, FLOOR_Y);
        const Thing *earwig = stand(THING_EARWIG, 13, FLOOR_Y);
        HOLD_UNTIL(WALK_RIGHT | (crawls ? MOVE_DOWN : 0), player->mover.body.x > tile_start(9))
        assert_int_equal(earwig->phase == AI_IDLE, crawls);
        assert_int_equal(player->gauge == 0, crawls);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sleeper_lets_a_walker_by_and_wakes_for_a_runner),
        cmocka_unit_test(a_sleeper_has_one_purse_and_none_once_it_has_woken),
        cmocka_unit_test(nothing_hears_a_noise_while_no_player_can_see_it),
        cmocka_unit_test(an_earwig_runs_to_a_whip_crack_unless_a_later_noise_draws_it_off),
        cmocka_unit_test(a_nib_dives_at_a_noise_and_lies_stunned_if_it_misses),
        cmocka_unit_test(a_nib_can_be_aimed_at_another_creature),
        cmocka_unit_test(a_tattle_wakes_what_its_waker_did_not),
        cmocka_unit_test(a_blotter_spits_at_a_noise_near_it_which_nothing_else_hears),
        cmocka_unit_test(a_silverfish_bites_the_silent_and_curls_up_against_a_whip),
        cmocka_unit_test(a_folio_answers_a_whip_with_a_slam_that_is_heard),
        cmocka_unit_test(a_book_stack_falls_toward_a_noise_and_only_once),
        cmocka_unit_test(one_book_stack_brings_down_the_next),
        cmocka_unit_test(a_loose_board_creaks_under_a_walk_but_not_a_crawl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
