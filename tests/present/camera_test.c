#include "present/fx/camera.h"

#include "game/sim/things/ai_senses.h"
#include "tests/support/mash.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Cameras cameras;

static void start(int players, uint32_t seed, int floor) {
    scene_generate(
        (RunSetup){.seed = seed, .floor = (uint16_t)floor, .player_count = (uint8_t)players});
    ZERO(cameras);
}

static void settle(int ticks) {
    for (int i = 0; i < ticks; i++) {
        cameras_step(&cameras, &scene);
    }
}

// Puts a player this far from the middle of the floor. Only the cameras are stepped afterwards.
static void put(int player, int dx_px, int dy_px) {
    Body *body = &scene.players[player].mover.body;
    body->x = tile_start(scene.plan.width / 2) + FIXED(dx_px);
    body->y = tile_start(scene.plan.height / 2) + FIXED(dy_px);
}

static Box window_of(const Camera *camera) {
    return camera_view(camera, VIEW_WIDTH_PX, VIEW_HEIGHT_PX, 0);
}

static bool shows(Box window, int player) {
    const Body *body = &scene.players[player].mover.body;
    return box_contains(window, fixed_floor(body->x), fixed_floor(body_middle_y(body)));
}

static bool is_awake(int x_px, int y_px) {
    bool awake = false;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        awake |= box_contains(scene.awake[i], x_px / TILE_PX, y_px / TILE_PX);
    }
    return awake;
}

static void assert_sound_window(const Camera *camera, int height_px, uint32_t tick) {
    const Box window = camera_view(camera, VIEW_WIDTH_PX, height_px, tick);
    assert_int_equal(window.right - window.left, VIEW_WIDTH_PX);
    assert_int_equal(window.bottom - window.top, height_px);
    assert_true(window.left >= 0 && window.right <= scene.plan.width * TILE_PX);
    assert_true(window.top >= 0 && window.bottom <= scene.plan.height * TILE_PX);
    for (int x = window.left; x < window.right; x += (VIEW_WIDTH_PX - 1) / 4) {
        assert_true(is_awake(x, window.top) && is_awake(x, window.bottom - 1));
    }
    assert_true(is_awake(window.right - 1, window.top));
    assert_true(is_awake(window.right - 1, window.bottom - 1));
}

// The window holds all of the floor that is within sight of a living player, and 20x12 tiles.
static void assert_in_sight(Box window, const Player *player) {
    const Body *body = &player->mover.body;
    const Box floor = {0, 0, scene.plan.width * TILE_PX, scene.plan.height * TILE_PX};
    const Box sight =
        box_clipped((Box){fixed_floor(body->x - SIGHT_X), fixed_floor(body->y - SIGHT_Y),
                          fixed_floor(body->x + SIGHT_X), fixed_floor(body->y + SIGHT_Y)},
                    floor);
    assert_true(player->status != PLAYER_ALIVE || box_equals(box_clipped(sight, window), sight));
    assert_true(window.right - window.left >= 20 * TILE_PX &&
                window.bottom - window.top >= 12 * TILE_PX);
}

TEST(in_any_play_each_camera_holds_its_subject_and_shows_only_what_is_awake) {
    int ticks_apart = 0;
    int ticks_together = 0;
    for (uint32_t seed = 1; seed <= 6; seed++) {
        start(MAX_PLAYERS, seed, (int)seed);
        Rng rng = {seed};
        Input inputs[MAX_PLAYERS] = {0};
        for (uint32_t tick = 0; tick < 1500 && scene.phase == PHASE_PLAYING; tick++) {
            if (tick % 100 == 99 && seed % 2) {
                const int x = rng_range(&rng, 1, scene.plan.width - 1);
                scene_warp((int)(tick / 100 % MAX_PLAYERS), x,
                           rng_range(&rng, 1, scene.plan.height - 1));
            }
            mash(&rng, inputs);
            scene_step(inputs);
            cameras_step(&cameras, &scene);
            cameras_shake(&cameras, cameras.list[SHARED_CAMERA].focus_x_px,
                          cameras.list[SHARED_CAMERA].focus_y_px, 26);
            for (int i = 0; i < MAX_PLAYERS; i++) {
                const Camera *own = &cameras.list[i];
                assert_sound_window(own, VIEW_HEIGHT_PX, tick);
                assert_sound_window(own, VIEW_MAX_HEIGHT_PX, tick);
                assert_in_sight(camera_view(own, VIEW_WIDTH_PX, VIEW_MAX_HEIGHT_PX, tick),
                                &scene.players[i]);
                assert_in_sight(camera_view(own, VIEW_WIDTH_PX, VIEW_HEIGHT_PX, tick),
                                &scene.players[i]);
                if (!cameras.apart) {
                    assert_in_sight(camera_view(&cameras.list[SHARED_CAMERA], VIEW_WIDTH_PX,
                                                VIEW_HEIGHT_PX, tick),
                                    &scene.players[i]);
                }
                assert_true(shows(window_of(own), cameras.watched[i]));
                assert_true(cameras.apart ||
                            shows(window_of(&cameras.list[SHARED_CAMERA]), cameras.watched[i]));
            }
            if (!cameras.apart) {
                assert_sound_window(&cameras.list[SHARED_CAMERA], VIEW_HEIGHT_PX, tick);
            }
            ticks_apart += cameras.apart;
            ticks_together += !cameras.apart;
        }
    }
    assert_true(ticks_apart > 500 && ticks_together > 500);
}

TEST(the_screen_splits_when_players_part_and_joins_only_when_they_are_well_together) {
    static const struct {
        int gap_x, gap_y;
        bool apart;
    } steps[] = {{0, 0, false},   {256, 0, false}, {257, 0, true}, {193, 0, true}, {192, 0, false},
                 {0, 110, false}, {0, 111, true},  {0, 75, true},  {0, 74, false}};
    start(2, 1, 3);
    put(0, -100, -50);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        put(1, steps[i].gap_x - 100, steps[i].gap_y - 50);
        settle(1);
        assert_int_equal(cameras.apart, steps[i].apart);
    }
}

TEST(the_dead_watch_the_living_after_a_moment_and_get_their_camera_back_on_revival) {
    start(2, 1, 3);
    put(0, -300, 0);
    put(1, 300, 0);
    settle(1);
    scene.players[0].status = PLAYER_DEAD;
    scene.players[0].status_ticks = 30;
    settle(1);
    assert_true(shows(window_of(&cameras.list[0]), 0) && cameras.apart);

    scene.players[0].status_ticks = 120;
    settle(1);
    assert_true(shows(window_of(&cameras.list[0]), 1) && !cameras.apart);

    scene.players[0].status = PLAYER_ALIVE;
    settle(1);
    assert_true(shows(window_of(&cameras.list[0]), 0) && cameras.apart);
}

TEST(the_camera_leads_a_runner_who_then_holds_still_on_the_screen) {
    start(1, 1, 4);
    put(0, -200, 0);
    Body *body = &scene.players[0].mover.body;
    body->vx = MOVER_RUN_SPEED;
    for (int tick = 0; tick < 120; tick++) {
        body->x += body->vx;
        settle(1);
        if (tick >= 60) {
            assert_int_equal(fixed_floor(body->x) - window_of(&cameras.list[0]).left, 240 - 36);
        }
    }
}

TEST(holding_up_or_down_shows_three_more_tiles_that_way) {
    for (int way = -1; way <= 1; way += 2) {
        start(1, 1, 3);
        put(0, 0, 0);
        settle(1);
        const int top = window_of(&cameras.list[0]).top;
        scene.players[0].look_ticks = (int8_t)(way * (LOOK_TICKS - 1));
        settle(60);
        assert_int_equal(window_of(&cameras.list[0]).top, top);
        scene.players[0].look_ticks = (int8_t)(way * LOOK_TICKS);
        settle(60);
        assert_in_range((window_of(&cameras.list[0]).top - top) * way, 3 * TILE_PX, 4 * TILE_PX);
        assert_in_sight(window_of(&cameras.list[0]), &scene.players[0]);
    }
}

TEST(a_shake_moves_only_the_cameras_near_it_and_dies_away) {
    start(2, 1, 4);
    put(0, -300, 0);
    put(1, 300, 0);
    settle(1);
    const Box near = window_of(&cameras.list[0]);
    const Box far = window_of(&cameras.list[1]);
    cameras_shake(&cameras, cameras.list[0].focus_x_px, cameras.list[0].focus_y_px, 20);
    assert_false(box_equals(window_of(&cameras.list[0]), near));
    assert_true(box_equals(window_of(&cameras.list[1]), far));
    settle(20);
    assert_true(box_equals(window_of(&cameras.list[0]), near));
}

TEST(a_floor_smaller_than_the_view_is_shown_whole_and_no_more) {
    scene_draw("######\n"
               "#1...#\n"
               "######\n");
    ZERO(cameras);
    settle(1);
    cameras_shake(&cameras, 0, 0, 26);
    const Box floor = {0, 0, scene.plan.width * TILE_PX, scene.plan.height * TILE_PX};
    assert_true(floor.right < VIEW_WIDTH_PX && floor.bottom < VIEW_HEIGHT_PX);
    assert_true(box_equals(window_of(&cameras.list[0]), floor));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_play_each_camera_holds_its_subject_and_shows_only_what_is_awake),
        cmocka_unit_test(
            the_screen_splits_when_players_part_and_joins_only_when_they_are_well_together),
        cmocka_unit_test(
            the_dead_watch_the_living_after_a_moment_and_get_their_camera_back_on_revival),
        cmocka_unit_test(the_camera_leads_a_runner_who_then_holds_still_on_the_screen),
        cmocka_unit_test(holding_up_or_down_shows_three_more_tiles_that_way),
        cmocka_unit_test(a_shake_moves_only_the_cameras_near_it_and_dies_away),
        cmocka_unit_test(a_floor_smaller_than_the_view_is_shown_whole_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
