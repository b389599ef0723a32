// The owls of the side chapters, and the egg: what cracks it, and the door that it opens.
#include "content/npcs/owl.h"
#include "content/secrets/egg.h"
#include "tests/content/secrets/hall.h"

#define LAST_ARENA 22
#define TOWER ".1........\n###.......\n" SHAFT SHAFT SHAFT SHAFT "##########\n"
#define SHAFT "###.......\n###.......\n"

static const Blow bite = {.damage = 1};
static const Blow doom = {.damage = DAMAGE_DEADLY, .pierces = true};

TEST(the_owl_of_moss_wants_a_long_fall_and_can_be_taken_to_the_next_floor_for_one) {
    scene_draw(HALL);
    give(THING_OWL_OF_MOSS);
    scene_hold(MOVE_UP | INPUT_WHIP, 120);
    assert_int_equal(owls_of(&scene)->pleased, 0);
    scene_draw(TOWER);
    give(THING_OWL_OF_MOSS);
    scene_hold(INPUT_WHIP, 120);
    assert_int_equal(owls_of(&scene)->pleased, 1);

    scene_generate((RunSetup){.floor = 9, .player_count = 1, .branch = IN(SINKHOLE)});
    owls_of(&scene)->pleased = 1;
    give(THING_OWL_OF_MOSS);
    scene_next_floor();
    assert_int_equal(count_on_floor(THING_OWL_OF_MOSS), 1);
    assert_true(player->held);
}

TEST(the_owl_of_ink_wants_eight_seconds_in_which_nobody_near_stirs) {
    scene_draw("1..2\n");
    scene_add(THING_OWL_OF_INK, 0, 0);
    scene_hold(0, 7 * TICKS_PER_SECOND);
    scene_step((const Input[MAX_PLAYERS]){0, MOVE_DOWN});
    scene_hold(0, 7 * TICKS_PER_SECOND);
    assert_int_equal(owls_of(&scene)->pleased, 0);
    scene_hold(0, 3 * TICKS_PER_SECOND);
    assert_int_equal(owls_of(&scene)->pleased, 1);
}

TEST(a_throw_or_a_long_drop_cracks_the_egg_and_putting_it_down_at_a_brink_does_not) {
    scene_draw(TOWER);
    const Thing *egg = give(THING_OWL_EGG);
    player->mover.body.x = tile_start(3) + FIXED(3);
    scene_hold(0, 2);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(0, 90);
    assert_int_equal(egg->holder, 0);
    assert_int_equal(egg->body.y, player->mover.body.y);
    assert_int_equal(egg->phase, 0);
    egg = scene_add(THING_OWL_EGG, 6, 3);
    scene_hold(0, 90);
    assert_int_equal(egg->phase, 1);

    scene_draw(HALL);
    egg = give(THING_OWL_EGG);
    scene_hold(INPUT_WHIP, 120);
    assert_int_equal(egg->phase, 1);
}

TEST(each_wound_to_its_holder_cracks_it_and_the_third_crack_breaks_it) {
    scene_draw(HALL);
    const Thing *egg = give(THING_OWL_EGG);
    for (int cracks = 0; cracks < EGG_FATAL_CRACKS; cracks++) {
        assert_int_equal(egg->kind, THING_OWL_EGG);
        assert_int_equal(egg->phase, cracks);
        harm_player(&scene, player, bite);
        scene_hold(0, SHIELD_TICKS + 1);
    }
    assert_int_equal(scene_count(THING_OWL_EGG), 0);
    assert_int_equal(player->health, 1);
}

TEST(on_the_ground_it_shrugs_off_a_whip_but_not_a_blast) {
    scene_draw(HALL);
    const Thing *egg = scene_add(THING_OWL_EGG, START_X + 1, GROUND_Y);
    scene_hold(INPUT_WHIP, 60);
    assert_int_equal(egg->phase, 0);
    stand_at(0, GROUND_Y);
    scene_add(THING_BOMB, START_X, GROUND_Y);
    scene_hold(0, 2);
    assert_int_equal(egg->phase, 1);
}

TEST(one_crack_mends_on_each_floor_and_a_broken_egg_cannot_be_rushed_through_the_exit) {
    start_calm(1, 19, 1);
    give(THING_OWL_EGG)->phase = 2;
    scene_next_floor();
    assert_int_equal(scene_find(THING_OWL_EGG)->phase, 1);
    scene_find(THING_OWL_EGG)->phase = EGG_FATAL_CRACKS;
    scene_next_floor();
    assert_int_equal(count_on_floor(THING_OWL_EGG), 0);
}

static void warp_to(Player *who, int x, int y) {
    who->warp_x = (uint16_t)x;
    who->warp_y = (uint16_t)y;
    scene_hold(0, 2);
}

TEST(it_comes_through_a_warp_and_sleeps_where_its_holder_died_until_a_friend_comes) {
    start_calm(1, 19, 2);
    Player *friend = &scene.players[1];
    give(THING_OWL_EGG);
    warp_to(player, scene.plan.exit_x, scene.plan.exit_y);
    assert_int_equal(scene_find(THING_OWL_EGG)->holder, 1);
    harm_player(&scene, player, doom);
    warp_to(player, scene.plan.entrance_x, scene.plan.entrance_y);
    HOLD_UNTIL(0, scene_count(THING_OWL_EGG) == 0)
    warp_to(friend, scene.plan.exit_x, scene.plan.exit_y);
    scene_step((const Input[MAX_PLAYERS]){0, MOVE_DOWN | INPUT_WHIP});
    assert_int_equal(scene_find(THING_OWL_EGG)->holder, 2);
    assert_int_equal(scene_find(THING_OWL_EGG)->phase, 1);
}

static void try_side_exit(Player *who) {
    Input inputs[MAX_PLAYERS] = {0};
    inputs[who - scene.players] = MOVE_UP;
    warp_to(who, scene.plan.side_exit_x, scene.plan.exit_y);
    scene_step(inputs);
}

TEST(the_nests_door_opens_only_while_someone_holds_it_and_it_hatches_beyond) {
    start_calm(1, LAST_ARENA, 2);
    Player *friend = &scene.players[1];
    Thing *egg =
        things_add(&scene.things, THING_OWL_EGG, player->mover.body.x, player->mover.body.y);
    egg->phase = 1;
    try_side_exit(friend);
    assert_int_equal(friend->status, PLAYER_ALIVE);
    hands_catch(&scene, player, egg);
    try_side_exit(friend);
    assert_int_equal(friend->status, PLAYER_EXITED);
    HOLD_UNTIL(0, scene.run.floor > LAST_ARENA && scene.phase == PHASE_PLAYING)
    assert_int_equal(scene.plan.spec.chapter, CHAPTER_NEST);
    assert_int_equal(scene_count(THING_OWLET), 1);
    assert_int_equal(count_on_floor(THING_OWL_EGG), 0);
    assert_int_equal(friend->health, 4 + EGG_HEALING - 1);
}

TEST(practice_takes_up_the_chain_where_it_starts) {
    static const struct {
        uint16_t floor;
        ChapterSet branch;
        int owls, eggs;
    } starts[] = {{12, 0, 1, 0}, {19, 0, 0, 0}, {19, IN(NEST), 0, 1}, {23, IN(NEST), 0, 0}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        scene_generate((RunSetup){.floor = starts[i].floor,
                                  .branch = starts[i].branch,
                                  .player_count = 1,
                                  .practice = true});
        assert_int_equal(count_on_floor(THING_OWL_OF_BONE), starts[i].owls);
        assert_int_equal(count_on_floor(THING_OWL_EGG), starts[i].eggs);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_owl_of_moss_wants_a_long_fall_and_can_be_taken_to_the_next_floor_for_one),
        cmocka_unit_test(the_owl_of_ink_wants_eight_seconds_in_which_nobody_near_stirs),
        cmocka_unit_test(
            a_throw_or_a_long_drop_cracks_the_egg_and_putting_it_down_at_a_brink_does_not),
        cmocka_unit_test(each_wound_to_its_holder_cracks_it_and_the_third_crack_breaks_it),
        cmocka_unit_test(on_the_ground_it_shrugs_off_a_whip_but_not_a_blast),
        cmocka_unit_test(
            one_crack_mends_on_each_floor_and_a_broken_egg_cannot_be_rushed_through_the_exit),
        cmocka_unit_test(
            it_comes_through_a_warp_and_sleeps_where_its_holder_died_until_a_friend_comes),
        cmocka_unit_test(the_nests_door_opens_only_while_someone_holds_it_and_it_hatches_beyond),
        cmocka_unit_test(practice_takes_up_the_chain_where_it_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
