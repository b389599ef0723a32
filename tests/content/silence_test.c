// The Archive's rule: what makes noise, what it costs, and the proctor.
#include "content.h"
#include "content/chapters/archive/noise.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/player/worn.h"
#include "tests/content/creatures.h"

static void draw_archive(void) {
    scene_draw("############################################################\n"
               "#..........................................................#\n"
               "#..........................................................#\n"
               "#..........................................................#\n"
               "#.....1....................................................#\n"
               "############################################################\n");
    scene.plan.spec.chapter = CHAPTER_ARCHIVE;
}

static const Thing *summon(void) {
    player->gauge = UINT8_MAX;
    scene_hold(0, 1);
    assert_int_equal(scene_count(THING_PROCTOR), 1);
    return scene_find(THING_PROCTOR);
}

TEST(running_and_whipping_fill_the_gauge_and_walking_drains_it) {
    draw_archive();
    scene_hold(MOVE_RIGHT, 60);
    const int after_running = player->gauge;
    assert_true(after_running > 0);
    whip();
    assert_true(player->gauge > after_running + 10);
    HOLD_UNTIL(MOVE_RIGHT | MOVE_WALK, player->gauge == 0)
}

TEST(the_gauge_stays_empty_in_other_chapters_and_in_calm) {
    for (int calm = 0; calm < 2; calm++) {
        draw_archive();
        scene.run.calm = calm;
        scene.plan.spec.chapter = calm ? CHAPTER_ARCHIVE : CHAPTER_TEMPLE;
        scene_hold(MOVE_RIGHT, 60);
        whip();
        assert_int_equal(player->gauge, 0);
    }
}

TEST(felt_soles_make_running_silent) {
    draw_archive();
    scene_add(THING_FELT_SOLES, PLAYER_X, FLOOR_Y);
    HOLD_UNTIL(0, worn_gives(player, PERK_LIGHT_FOOTED))
    const Thing *nib = hang(THING_NIB, 10);
    scene_hold(MOVE_RIGHT, 60);
    assert_int_equal(player->gauge, 0);
    assert_int_equal(nib->phase, AI_IDLE);
}

TEST(a_long_fall_is_heard_and_a_jump_on_the_spot_is_not) {
    scene_draw("#.1.#\n#.#.#\n#...#\n#...#\n#...#\n#...#\n#...#\n#####\n");
    scene.plan.spec.chapter = CHAPTER_ARCHIVE;
    HOLD_UNTIL(MOVE_RIGHT | MOVE_WALK, player->mover.body.y == tile_start(7))
    scene_hold(0, 1);
    assert_int_equal(scene_count(THING_ECHO), 1);
    assert_true(player->gauge > 10);

    draw_archive();
    scene_hold(MOVE_JUMP, 20);
    HOLD_UNTIL(0, player->mover.body.grounded)
    scene_hold(0, 1);
    assert_int_equal(scene_count(THING_ECHO), 0);
}

TEST(a_thrown_pot_or_stone_draws_a_sleeper_away_and_costs_nothing) {
    for (int pot = 0; pot < 2; pot++) {
        draw_archive();
        scene_add(pot ? THING_POT : THING_ROCK, PLAYER_X, FLOOR_Y);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        scene_hold(0, 20);
        const Thing *nib = hang(THING_NIB, 9);
        scene_tap(INPUT_WHIP);
        HOLD_UNTIL(0, nib->phase == AI_WARN)
        assert_int_equal(player->gauge, 0);
        HOLD_UNTIL(0, nib->phase == AI_REST)
        assert_true(nib->body.x > tile_start(10));
        assert_int_equal(player->health, FULL_HEALTH);
    }
}

TEST(a_bomb_costs_whoever_lit_it_half_the_gauge) {
    draw_archive();
    scene_tap(INPUT_BOMB);
    HOLD_UNTIL(MOVE_LEFT | MOVE_WALK, scene_events(EVENT_BLAST) > 0)
    assert_in_range(player->gauge, 120, 135);
}

TEST(an_alarm_bell_wakes_what_a_jump_did_not) {
    draw_archive();
    const Thing *bell = hang(THING_ALARM_BELL, PLAYER_X - 3);
    const Thing *earwig = stand(THING_EARWIG, 12, FLOOR_Y);
    HOLD_UNTIL(MOVE_JUMP, bell->phase == AI_STRIKE)
    assert_int_equal(earwig->phase, AI_IDLE);
    HOLD_UNTIL(0, earwig->phase == AI_WARN)
}

TEST(noise_beside_a_blotter_costs_nothing) {
    draw_archive();
    stand(THING_BLOTTER, PLAYER_X - 2, FLOOR_Y);
    whip();
    assert_int_equal(player->gauge, 0);
}

TEST(the_proctor_warns_and_then_catches_a_runner_once) {
    draw_archive();
    await_warning(summon(), EVENT_ALARM);
    HOLD_UNTIL(MOVE_RIGHT, player->cause != CAUSE_NONE)
    assert_int_equal(player->cause, CAUSE_THING + THING_PROCTOR);
    assert_true(player->mover.body.x < tile_start(58)); // and not by cornering them
    const int health = player->health;
    HOLD_UNTIL(0, scene_count(THING_PROCTOR) == 0)
    assert_int_equal(player->health, health);
}

TEST(the_proctor_stays_in_sight_of_a_runner_while_it_warns) {
    draw_archive();
    const Thing *proctor = summon();
    HOLD_UNTIL(MOVE_RIGHT, proctor->phase == AI_STRIKE || !ai_in_sight(&scene, proctor))
    assert_int_equal(proctor->phase, AI_STRIKE);
}

TEST(the_proctor_gives_up_on_a_player_who_walks_away) {
    draw_archive();
    summon();
    HOLD_UNTIL(MOVE_RIGHT | MOVE_WALK, scene_count(THING_PROCTOR) == 0)
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(each_player_answers_only_for_their_own_noise) {
    scene_draw("####################\n"
               "#..................#\n"
               "#..................#\n"
               "#..................#\n"
               "#....2..1..........#\n"
               "####################\n");
    scene.plan.spec.chapter = CHAPTER_ARCHIVE;
    whip();
    assert_int_equal(scene.players[1].gauge, 0);
    summon();
    await_harm_by(THING_PROCTOR);
    assert_int_equal(scene.players[1].health, FULL_HEALTH);
}

// Counts the tiles of plain rooms, on the shortest way or off it, where a slot would stay empty.
static int count_empty_places(bool on_path) {
    int count = 0;
    for (int i = 0; i < scene.plan.room_count; i++) {
        const Room *room = &scene.plan.rooms[i];
        const int y = room->y * CELL_HEIGHT;
        const bool by_entrance = room->y == 0;
        if (room->role != ROLE_PLAIN || room->on_path != on_path || by_entrance) {
            continue;
        }
        for (int x = room->x * CELL_WIDTH; x < (room->x + 1) * CELL_WIDTH; x++) {
            count +=
                spawn_kind_in_slot(&scene, TILE_SLOT_FLYER, x, y + CELL_HEIGHT - 1) == THING_NONE;
        }
    }
    return count;
}

TEST(only_aisles_off_the_shortest_way_are_thinned_out) {
    scene_generate((RunSetup){.seed = 1, .floor = 16, .branch = IN(ARCHIVE), .player_count = 1});
    assert_int_equal(count_empty_places(true), 0);
    assert_true(count_empty_places(false) > 50);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_and_whipping_fill_the_gauge_and_walking_drains_it),
        cmocka_unit_test(the_gauge_stays_empty_in_other_chapters_and_in_calm),
        cmocka_unit_test(felt_soles_make_running_silent),
        cmocka_unit_test(a_long_fall_is_heard_and_a_jump_on_the_spot_is_not),
        cmocka_unit_test(a_thrown_pot_or_stone_draws_a_sleeper_away_and_costs_nothing),
        cmocka_unit_test(a_bomb_costs_whoever_lit_it_half_the_gauge),
        cmocka_unit_test(an_alarm_bell_wakes_what_a_jump_did_not),
        cmocka_unit_test(noise_beside_a_blotter_costs_nothing),
        cmocka_unit_test(the_proctor_warns_and_then_catches_a_runner_once),
        cmocka_unit_test(the_proctor_stays_in_sight_of_a_runner_while_it_warns),
        cmocka_unit_test(the_proctor_gives_up_on_a_player_who_walks_away),
        cmocka_unit_test(each_player_answers_only_for_their_own_noise),
        cmocka_unit_test(only_aisles_off_the_shortest_way_are_thinned_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
