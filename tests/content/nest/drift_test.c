// The Nest's rule: loose things drift, and can be jumped off.
#include "content.h"
#include "content/chapters/nest/drift.h"
#include "tests/content/creatures.h"

#define GROUND_Y 9

static void draw_room(Chapter chapter) {
    scene_draw("##############################\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#............................#\n"
               "#.....1......................#\n"
               "##############################\n");
    scene.plan.spec.chapter = chapter;
}

static Thing *let_fall(ThingKind kind, int x, int y) {
    Thing *thing = scene_add(kind, x, y);
    thing_launch(thing, 0, 0);
    thing->untouched = false;
    return thing;
}

static int ticks_to_fall(Chapter chapter, ThingKind kind, uint8_t stun_ticks) {
    draw_room(chapter);
    Thing *thing = let_fall(kind, 20, 3);
    thing->stun_ticks = stun_ticks;
    const uint32_t start = scene.floor_ticks;
    HOLD_UNTIL(0, thing->hits & BODY_HIT_GROUND)
    return (int)(scene.floor_ticks - start);
}

TEST(items_and_stunned_creatures_sink_slowly_but_only_in_the_nest) {
    assert_true(ticks_to_fall(CHAPTER_NEST, THING_ROCK, 0) >
                2 * ticks_to_fall(CHAPTER_MINES, THING_ROCK, 0));
    assert_true(ticks_to_fall(CHAPTER_NEST, THING_GRUB, 200) >
                2 * ticks_to_fall(CHAPTER_MINES, THING_GRUB, 200));
}

TEST(a_creature_with_its_wits_falls_as_anywhere) {
    assert_int_equal(ticks_to_fall(CHAPTER_NEST, THING_GRUB, 0),
                     ticks_to_fall(CHAPTER_MINES, THING_GRUB, 0));
}

TEST(a_dropped_pot_lands_whole) {
    for (int in_nest = 0; in_nest < 2; in_nest++) {
        draw_room(in_nest ? CHAPTER_NEST : CHAPTER_MINES);
        let_fall(THING_POT, 12, 3);
        scene_hold(0, 3 * TICKS_PER_SECOND);
        assert_int_equal(scene_count(THING_POT), in_nest);
    }
}

// Floors are proven with the ordinary mover, so this is what carries the proof over.
TEST(with_nothing_adrift_a_player_moves_as_anywhere) {
    Mover movers[2];
    for (int in_nest = 0; in_nest < 2; in_nest++) {
        draw_room(in_nest ? CHAPTER_NEST : CHAPTER_MINES);
        for (int i = 0; i < 9; i++) {
            scene_hold(MOVE_RIGHT | MOVE_JUMP, 9);
            scene_hold(MOVE_RIGHT, 3);
        }
        movers[in_nest] = player->mover;
    }
    assert_memory_equal(&movers[0], &movers[1], sizeof(Mover));
}

// Jumps, with a stone beside the top of the jump, and returns how high the feet get.
static Fixed height_of_jump(Chapter chapter, bool presses_again) {
    draw_room(chapter);
    const Body *body = &player->mover.body;
    const Fixed ground = body->y;
    scene_hold(MOVE_JUMP, 1);
    HOLD_UNTIL(MOVE_JUMP, body->vy >= 0)
    let_fall(THING_ROCK, PLAYER_X, tile_containing(body->y));
    scene_hold(presses_again ? 0 : MOVE_JUMP, 1);
    Fixed top = body->y;
    for (int i = 0; i < 30; i++) {
        scene_hold(MOVE_JUMP, 1);
        top = int_min(top, body->y);
    }
    return ground - top;
}

TEST(a_fresh_press_of_jump_kicks_off_what_is_adrift) {
    assert_int_equal(height_of_jump(CHAPTER_NEST, false), height_of_jump(CHAPTER_MINES, false));
    assert_true(height_of_jump(CHAPTER_NEST, true) >
                height_of_jump(CHAPTER_MINES, true) + 3 * TILE_SIZE / 2);
}

TEST(a_stone_let_go_in_mid_air_is_a_step_to_a_ledge_five_tiles_up) {
    for (int in_nest = 0; in_nest < 2; in_nest++) {
        scene_draw("##########\n"
                   "#........#\n"
                   "#........#\n"
                   "#........#\n"
                   "###......#\n"
                   "#........#\n"
                   "#........#\n"
                   "#........#\n"
                   "#..1.....#\n"
                   "##########\n");
        scene.plan.spec.chapter = in_nest ? CHAPTER_NEST : CHAPTER_MINES;
        const Thing *stone = scene_add(THING_ROCK, 3, 8);
        scene_hold(MOVE_DOWN, 4);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        assert_int_equal(stone->holder, 1);
        scene_hold(0, 10);
        scene_hold(MOVE_JUMP, 12);
        scene_hold(MOVE_DOWN | INPUT_WHIP, 1);
        scene_hold(0, 3);
        scene_hold(MOVE_JUMP, 8);
        scene_hold(MOVE_JUMP | MOVE_LEFT, 20);
        assert_int_equal(player->mover.body.y < tile_start(6), in_nest);
        scene_hold(0, 30);
        assert_int_equal(player->mover.mode == MOVER_HANGING, in_nest);
    }
}

TEST(what_is_kicked_hurts_what_is_below) {
    draw_room(CHAPTER_NEST);
    player->mover = mover_standing(tile_middle(PLAYER_X), tile_start(5));
    scene_hold(0, 10);
    scene_add(THING_POT, PLAYER_X, GROUND_Y);
    let_fall(THING_ROCK, PLAYER_X, tile_containing(player->mover.body.y));
    scene_hold(MOVE_JUMP, 20);
    assert_int_equal(scene_count(THING_POT), 0);
}

TEST(there_are_three_kicks_between_landings) {
    draw_room(CHAPTER_NEST);
    scene_hold(MOVE_JUMP, 10);
    for (int i = 0; i < 5; i++) {
        let_fall(THING_ROCK, PLAYER_X, tile_containing(player->mover.body.y));
        scene_hold(0, 1);
        scene_hold(MOVE_JUMP, 3);
    }
    assert_int_equal(scene_events(EVENT_STOMP), 3);
}

TEST(what_lies_on_the_ground_is_no_step) {
    draw_room(CHAPTER_NEST);
    scene_add(THING_ROCK, PLAYER_X, GROUND_Y)->untouched = false;
    scene_hold(0, 4);
    scene_hold(MOVE_JUMP, 1);
    scene_hold(0, 1);
    scene_hold(MOVE_JUMP, 2);
    assert_int_equal(scene_events(EVENT_STOMP), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_and_stunned_creatures_sink_slowly_but_only_in_the_nest),
        cmocka_unit_test(a_creature_with_its_wits_falls_as_anywhere),
        cmocka_unit_test(a_dropped_pot_lands_whole),
        cmocka_unit_test(with_nothing_adrift_a_player_moves_as_anywhere),
        cmocka_unit_test(a_fresh_press_of_jump_kicks_off_what_is_adrift),
        cmocka_unit_test(a_stone_let_go_in_mid_air_is_a_step_to_a_ledge_five_tiles_up),
        cmocka_unit_test(what_is_kicked_hurts_what_is_below),
        cmocka_unit_test(there_are_three_kicks_between_landings),
        cmocka_unit_test(what_lies_on_the_ground_is_no_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
