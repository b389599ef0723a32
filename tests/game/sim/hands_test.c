#include "content.h"
#include "content/items/bomb.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/climbable.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

static const char *const yard = "....................\n"
                                "....................\n"
                                "....................\n"
                                "....................\n"
                                "..1..............X..\n"
                                "####################\n"
                                "####################\n"
                                "####################\n"
                                "####################\n";

TEST(the_whip_breaks_a_pot_ahead_and_frees_what_is_in_it) {
    scene_draw(yard);
    container_of(scene_add(THING_POT, 3, 4))->contents = THING_GEM_SMALL;
    scene_add(THING_POT, 5, 4);
    scene_tap(INPUT_WHIP);
    scene_hold(0, 30);
    assert_int_equal(scene_count(THING_POT), 1);
    scene_hold(MOVE_RIGHT, 15);
    assert_int_equal(player->gold, 800);
}

TEST(a_thrown_stone_kills_a_creature_and_spares_its_thrower) {
    scene_draw(yard);
    scene_add(THING_ROCK, 2, 4);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(scene_find(THING_ROCK)->holder, 1);
    scene_add(THING_GRUB, 7, 4);
    scene_tap(INPUT_WHIP);
    scene_hold(0, 40);
    assert_int_equal(scene_count(THING_GRUB), 0);
    assert_int_equal(player->health, 4);
    assert_int_equal(player->held, 0);
}

TEST(a_pot_put_down_stays_whole_and_one_thrown_breaks) {
    scene_draw(yard);
    scene_add(THING_POT, 2, 4);
    for (int i = 0; i < 3; i++) {
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        scene_hold(0, 30);
        assert_int_equal(scene_find(THING_POT)->holder, i % 2 == 0);
    }
    scene_tap(INPUT_WHIP);
    scene_hold(0, 60);
    assert_int_equal(scene_count(THING_POT), 0);
}

TEST(what_is_let_go_against_a_wall_is_not_in_it) {
    scene_draw("###\n#1#\n###\n");
    Thing *crate = scene_add(THING_CRATE, 1, 1);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(MOVE_RIGHT, 20);
    scene_tap(INPUT_WHIP);
    assert_int_equal(crate->holder, 0);
    assert_true(body_fits(body_box(&crate->body), &scene.terrain));
}

TEST(a_bomb_digs_a_round_hole_and_kills_whoever_stays) {
    scene_draw(yard);
    scene_tap(MOVE_DOWN | INPUT_BOMB);
    assert_int_equal(player->bombs, 3);
    const int x = tile_containing(scene_find(THING_BOMB)->body.x + FIXED(3));
    scene_hold(0, BOMB_FUSE_TICKS - 5);
    assert_int_equal(scene_events(EVENT_BLAST), 0);
    scene_hold(0, 10);
    assert_int_equal(player->cause, CAUSE_BLAST);
    assert_int_equal(scene.phase, PHASE_LOST);
    const int widths[] = {5, 3, 0};
    for (int row = 0; row < 3; row++) {
        int dug = 0;
        for (int column = 0; column < 20; column++) {
            dug += changed_tiles_get(&scene.changed_tiles, column, 5 + row);
        }
        assert_int_equal(dug, widths[row]);
    }
    assert_int_equal(tilemap_at(&scene.terrain.map, x, 6), TILE_AIR);
}

TEST(a_blast_sets_off_other_bombs_and_frees_buried_gems) {
    scene_draw(yard);
    tilemap_set(&scene.terrain.map, 10, 5, TILE_ROCK_GEM);
    scene_add_blamed(THING_BOMB, 10, 4)->timer = 5;
    scene_add(THING_BOMB, 11, 4)->timer = 200;
    scene_hold(0, 20);
    assert_int_equal(scene_events(EVENT_BLAST), 2);
    assert_int_equal(scene_count(THING_GEM_SMALL) + scene_count(THING_GEM_MEDIUM) +
                         scene_count(THING_GEM_LARGE),
                     1);
}

TEST(with_no_bombs_or_ropes_nothing_comes_out) {
    scene_draw(yard);
    player->bombs = player->ropes = 0;
    scene_tap(INPUT_BOMB | INPUT_ROPE);
    assert_int_equal(scene.things.count, 0);
    assert_int_equal(scene_events(EVENT_EMPTY_HANDED), 2);
}

TEST(a_rope_reaches_eight_tiles_and_can_be_climbed_to_its_top) {
    scene_draw("...\n...\n...\n...\n...\n...\n...\n...\n...\n...\n...\n.1.\n");
    scene_tap(INPUT_ROPE);
    scene_hold(0, 60);
    assert_true(box_equals(climbable_box(scene_find(THING_ROPE)),
                           (Box){tile_start(1), tile_start(4), tile_start(2), tile_start(12)}));
    scene_hold(MOVE_UP, 120);
    assert_int_equal(player->mover.mode, MOVER_CLIMBING);
    assert_int_equal(tile_containing(body_box(&player->mover.body).top), 4);
    scene_hold(MOVE_DOWN, 120);
    assert_int_equal(player->mover.body.y, tile_start(12));
    assert_int_equal(player->health, 4);
}

TEST(a_rope_hooks_under_a_roof_or_is_let_down_over_an_edge) {
    scene_draw("...\n###\n...\n...\n1..\n#..\n#..\n#..\n");
    scene_tap(INPUT_ROPE);
    scene_hold(0, 40);
    scene_tap(MOVE_DOWN | INPUT_ROPE);
    scene_hold(0, 40);
    assert_true(box_equals(climbable_box(&scene.things.list[0]),
                           (Box){0, tile_start(2), tile_start(1), tile_start(5)}));
    assert_true(box_equals(climbable_box(&scene.things.list[1]),
                           (Box){tile_start(1), tile_start(5), tile_start(2), tile_start(8)}));
}

static void carry_to_exit(ThingKind kind) {
    scene_draw(yard);
    scene_add(kind, 2, 4);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(MOVE_RIGHT | MOVE_UP, 120);
    scene_hold(0, LEAVING_TICKS + ARRIVING_TICKS);
    assert_int_equal(scene.run.floor, 2);
}

TEST(an_idol_is_cashed_at_the_exit_and_a_stone_comes_along) {
    carry_to_exit(THING_IDOL);
    assert_int_equal(player->gold, 5000);
    assert_null(things_find(&scene.things, player->held));
    carry_to_exit(THING_ROCK);
    assert_int_equal(things_find(&scene.things, player->held)->kind, THING_ROCK);
}

TEST(a_handle_to_a_destroyed_thing_finds_nothing_even_when_its_slot_is_reused) {
    scene_draw(yard);
    Thing *pot = scene_add(THING_POT, 2, 4);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    const ThingId id = player->held;
    things_remove(&scene.things, pot);
    assert_ptr_equal(scene_add(THING_ROCK, 12, 4), pot);
    assert_null(things_find(&scene.things, id));
    scene_tap(INPUT_WHIP);
    assert_int_equal(scene_events(EVENT_THROW), 0);
    assert_int_equal(pot->body.x, tile_middle(12));
    for (int reuse = 0; reuse < 600; reuse++) {
        things_remove(&scene.things, pot);
        scene_add(THING_ROCK, 12, 4);
        assert_null(things_find(&scene.things, 0));
    }
}

TEST(junk_left_in_a_free_slot_does_not_reach_the_next_thing) {
    Thing made[2];
    for (int junk = 0; junk < 2; junk++) {
        scene_draw(yard);
        bytes_fill(&scene.things.list[0], junk ? 0x01 : 0, sizeof(Thing));
        scene.things.list[0].kind = THING_NONE;
        scene.things.list[0].generation = 9;
        made[junk] = *scene_add(THING_GRUB, 8, 4);
    }
    assert_memory_equal(&made[0], &made[1], sizeof(Thing));
}

TEST(a_tool_that_is_used_as_its_holder_is_sent_far_away_is_used_there) {
    scene_generate((RunSetup){.seed = 1, .floor = 19, .player_count = 1, .calm = true});
    Player *holder = &scene.players[0];
    hands_catch(&scene, holder,
                scene_add(THING_BUBBLE_PIPE, scene.plan.entrance_x, scene.plan.entrance_y));
    holder->warp_x = scene.plan.exit_x;
    holder->warp_y = scene.plan.exit_y;
    scene_hold(INPUT_WHIP, 1);
    assert_true(int_abs(scene_find(THING_SOAP_BUBBLE)->body.x - holder->mover.body.x) < TILE_SIZE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tool_that_is_used_as_its_holder_is_sent_far_away_is_used_there),
        cmocka_unit_test(the_whip_breaks_a_pot_ahead_and_frees_what_is_in_it),
        cmocka_unit_test(a_thrown_stone_kills_a_creature_and_spares_its_thrower),
        cmocka_unit_test(a_pot_put_down_stays_whole_and_one_thrown_breaks),
        cmocka_unit_test(what_is_let_go_against_a_wall_is_not_in_it),
        cmocka_unit_test(a_bomb_digs_a_round_hole_and_kills_whoever_stays),
        cmocka_unit_test(a_blast_sets_off_other_bombs_and_frees_buried_gems),
        cmocka_unit_test(with_no_bombs_or_ropes_nothing_comes_out),
        cmocka_unit_test(a_rope_reaches_eight_tiles_and_can_be_climbed_to_its_top),
        cmocka_unit_test(a_rope_hooks_under_a_roof_or_is_let_down_over_an_edge),
        cmocka_unit_test(an_idol_is_cashed_at_the_exit_and_a_stone_comes_along),
        cmocka_unit_test(a_handle_to_a_destroyed_thing_finds_nothing_even_when_its_slot_is_reused),
        cmocka_unit_test(junk_left_in_a_free_slot_does_not_reach_the_next_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
