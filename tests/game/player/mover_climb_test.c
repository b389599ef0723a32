// The mover on ladders, ledges and decks.
#include "tests/game/player/mover.h"

static const char *const ladder = ".....\n.....\n.....\nP....\n##H##\n..H..\n..H..\n..H..\n";

TEST(a_ladder_top_holds_a_walker_and_a_jumper) {
    start(ladder);
    for (int tick = 0; tick < 60; tick++) {
        hold(MOVE_RIGHT | MOVE_WALK | MOVE_UP, 1);
        assert_int_equal(mover.body.y, tile_start(4));
    }
    mover.body.x = tile_middle(2);
    hold(0, 10);
    hold(MOVE_JUMP, 60);
    assert_int_equal(mover.body.y, tile_start(4));
}

static int mode_changes(unsigned buttons, int ticks) {
    int changes = 0;
    for (int tick = 0; tick < ticks; tick++) {
        const int mode = mover.mode;
        hold(buttons, 1);
        changes += mode != mover.mode;
    }
    return changes;
}

TEST(a_ladder_is_gone_down_and_up_without_flicker_even_on_a_diagonal) {
    const unsigned leans[] = {0, MOVE_LEFT, MOVE_RIGHT};
    for (int i = 0; i < COUNT_OF(leans); i++) {
        start(ladder);
        mover.body.x = tile_middle(2) + FIXED(2);
        assert_int_equal(mode_changes(MOVE_DOWN | leans[i], 36), 2);
        assert_int_equal(mover.body.y, tile_start(8));
        assert_int_equal(mode_changes(MOVE_UP | leans[i], 60), 2);
        assert_int_equal(mover.body.y, tile_start(4));
        assert_true(mover.body.grounded);
    }
}

TEST(a_ledge_is_caught_climbed_and_crawled_down_onto) {
    start("...\n...\n.##\n.##\nP##\n");
    hold(MOVE_RIGHT | MOVE_JUMP, 40);
    assert_int_equal(mover.mode, MOVER_HANGING);
    hold(0, 5);
    hold(MOVE_RIGHT | MOVE_JUMP, 40);
    assert_int_equal(mover.body.y, tile_start(2));
    for (int tick = 0; tick < 90 && mover.mode != MOVER_HANGING; tick++) {
        hold(MOVE_LEFT | MOVE_DOWN, 1);
    }
    assert_int_equal(mover.mode, MOVER_HANGING);
    assert_int_equal(mover.facing, 1);
    hold(MOVE_DOWN | MOVE_JUMP, 40);
    assert_int_equal(mover.body.y, tile_start(5));
}

TEST(whoever_loses_their_support_falls_on_the_next_tick) {
    const struct {
        const char *picture;
        unsigned buttons, then;
        int mode, x, y;
    } cases[] = {
        {".P.\n.#.\n...\n", 0, 0, MOVER_ON_FOOT, 1, 1},
        {".P.\n.#.\n...\n", MOVE_DOWN, MOVE_DOWN, MOVER_ON_FOOT, 1, 1},
        {"..\n..\n.#\n.#\nP#\n", MOVE_RIGHT | MOVE_JUMP, 0, MOVER_HANGING, 1, 2},
        {"H\n.\nP\n", MOVE_UP | MOVE_JUMP, 0, MOVER_CLIMBING, 0, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start(cases[i].picture);
        hold(cases[i].buttons, 40);
        assert_int_equal(mover.mode, cases[i].mode);
        const Fixed y = mover.body.y;
        tilemap_set(&terrain->map, cases[i].x, cases[i].y, TILE_AIR);
        hold(cases[i].then, 1);
        assert_int_equal(mover.mode, MOVER_ON_FOOT);
        assert_true(mover.body.y > y);
    }
}

static const char *const shaft = "..........\n..........\n..........\n..........\n..........\n"
                                 "..........\n..........\n..........\n..........\nP.........\n";

static void board(const Lift *deck) {
    start(shaft);
    lift = deck;
    move_lift();
    mover.body.x = terrain->lifts[0].box.left + FIXED(12);
    mover.body.y = terrain->lifts[0].box.top;
}

TEST(a_deck_carries_its_rider_every_way_and_lets_them_jump_and_drop_at_any_moment) {
    const Lift decks[] = {{.x = 4, .y = 5, .travel_x = 3, .width = 2},
                          {.x = 4, .y = 5, .travel_x = -3, .width = 2},
                          {.x = 4, .y = 4, .travel_y = 3, .width = 2},
                          {.x = 4, .y = 7, .travel_y = -3, .width = 2}};
    for (int i = 0; i < COUNT_OF(decks); i++) {
        for (int ticks = 1; ticks < 200; ticks++) {
            board(&decks[i]);
            hold(0, ticks);
            assert_true(mover.body.grounded);
            assert_int_equal(mover.body.x, terrain->lifts[0].box.left + FIXED(12));
            assert_int_equal(mover.body.y, terrain->lifts[0].box.top);
            if (decks[i].travel_y != 0) {
                assert_true(hold(MOVE_JUMP, 1 + ticks % 12) & MOVER_JUMPED);
                hold(0, 60);
                assert_int_equal(mover.body.y, terrain->lifts[0].box.top);
            }
            hold(MOVE_DOWN | MOVE_JUMP, 60);
            assert_int_equal(mover.body.y, tile_start(10));
        }
    }
}

TEST(a_rising_deck_catches_a_jump_at_its_apex) {
    const Lift deck = {.x = 0, .y = 7, .travel_y = -4, .width = 2};
    for (Fixed gap = 0; gap < FIXED(4); gap += 16) {
        board(&deck);
        hold(0, 50);
        mover.body.y -= gap;
        mover.body.grounded = false;
        hold(0, 10);
        assert_int_equal(mover.body.y, terrain->lifts[0].box.top);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ladder_top_holds_a_walker_and_a_jumper),
        cmocka_unit_test(a_ladder_is_gone_down_and_up_without_flicker_even_on_a_diagonal),
        cmocka_unit_test(a_ledge_is_caught_climbed_and_crawled_down_onto),
        cmocka_unit_test(whoever_loses_their_support_falls_on_the_next_tick),
        cmocka_unit_test(
            a_deck_carries_its_rider_every_way_and_lets_them_jump_and_drop_at_any_moment),
        cmocka_unit_test(a_rising_deck_catches_a_jump_at_its_apex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
