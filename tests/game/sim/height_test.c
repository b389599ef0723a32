// With no rock to hold, no loop of moves gains height without limit.
#include "content.h"
#include "game/sim/player/hands.h"
#include "tests/content/gear.h"

#define WIDTH 40
#define HEIGHT 100
#define LOOP_TICKS (20 * TICKS_PER_SECOND)

static Fixed highest_y;

static void draw_sky(const char *players) {
    static char picture[(WIDTH + 1) * HEIGHT + 1];
    for (int i = 0; i < (WIDTH + 1) * HEIGHT; i++) {
        picture[i] = i % (WIDTH + 1) == WIDTH ? '\n' : '.';
    }
    for (int i = 0; players[i]; i++) {
        picture[(WIDTH + 1) * (HEIGHT - 1) + WIDTH / 2 + i] = players[i];
    }
    scene_draw(picture);
    highest_y = body->y;
}

static void step(Input first, Input second) {
    scene_step((const Input[MAX_PLAYERS]){first, second});
    highest_y = int_min(highest_y, body->y);
}

static int tiles_gained(void) {
    return (tile_start(HEIGHT) - highest_y) / TILE_SIZE;
}

TEST(two_players_cannot_fly_by_lifting_and_jumping_off_each_other) {
    for (int period = 2; period <= 12; period++) {
        draw_sky("12");
        scene.players[1].mover.body.x = body->x;
        step(MOVE_DOWN | INPUT_WHIP, 0);
        assert_int_equal(scene.players[1].carrier, 1);
        for (int tick = 1; tick < LOOP_TICKS; tick++) {
            const Input press = tick % period ? 0 : MOVE_DOWN | MOVE_JUMP | INPUT_WHIP;
            const bool seconds_turn = tick / period % 2;
            step(seconds_turn ? 0 : press, seconds_turn ? press : 0);
        }
        assert_in_range(tiles_gained(), 0, 3);
    }
}

TEST(a_friend_can_still_be_lifted_from_the_water_and_be_a_step_up) {
    scene_draw("....\n.12.\n~~~~\n~~~~\n");
    scene.players[1].mover.body.x = body->x;
    HOLD_UNTIL(0, player->mover.mode == MOVER_SWIMMING)
    step(MOVE_DOWN | INPUT_WHIP, 0);
    assert_int_equal(scene.players[1].carrier, 1);

    draw_sky("12");
    scene.players[1].mover.body.x = body->x;
    step(0, MOVE_DOWN | INPUT_WHIP);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        step(tick >= 15 ? MOVE_JUMP : 0, MOVE_JUMP);
    }
    assert_int_equal(tiles_gained(), 5);
}

TEST(a_creature_that_can_be_bounced_on_is_not_lifted_in_mid_air) {
    for (int tiles = 0; tiles <= 5; tiles += 5) {
        draw_sky("1");
        hoist(tiles);
        Thing *puffcap = scene_add(THING_PUFFCAP, WIDTH / 2, HEIGHT - 1 - tiles);
        puffcap->stun_ticks = UINT8_MAX;
        step(MOVE_DOWN | INPUT_WHIP, 0);
        assert_int_equal(puffcap->holder, tiles == 0);
    }
}

// It glides whenever it falls, and fires down whenever it can.
TEST(a_blunderbuss_and_a_cloak_give_three_lifts_between_landings) {
    draw_sky("1");
    worn_put_on(player, THING_MOTH_CLOAK);
    hands_catch(&scene, player, scene_add(THING_BLUNDERBUSS, WIDTH / 2, HEIGHT - 1));
    for (int flight = 0; flight < 2; flight++) {
        int lifts = 0;
        for (int tick = 0; tick == 0 || !body->grounded; tick++) {
            assert_true(tick < LOOP_TICKS);
            step(tick % 56 ? MOVE_JUMP : MOVE_UP | INPUT_WHIP, 0);
            lifts += tick % 56 == 0 && body->vy < -FIXED(4);
        }
        assert_int_equal(lifts, 3);
        scene_hold(0, TICKS_PER_SECOND);
    }
}

TEST(bubbles_bear_three_jumps_between_landings) {
    draw_sky("1");
    for (int flight = 0; flight < 2; flight++) {
        hoist(1);
        for (int bubbles = 1; bubbles <= 4; bubbles++) {
            HOLD_UNTIL(0, body->vy > FIXED(1))
            Thing *bubble =
                things_add(&scene.things, THING_SOAP_BUBBLE, body->x, body->y + FIXED(10));
            bubble->timer = UINT8_MAX;
            step(0, 0);
            assert_int_equal(scene_count(THING_SOAP_BUBBLE), 0);
            assert_int_equal(body->vy < 0, bubbles <= 3);
        }
        HOLD_UNTIL(0, body->grounded)
        step(0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_players_cannot_fly_by_lifting_and_jumping_off_each_other),
        cmocka_unit_test(a_friend_can_still_be_lifted_from_the_water_and_be_a_step_up),
        cmocka_unit_test(a_creature_that_can_be_bounced_on_is_not_lifted_in_mid_air),
        cmocka_unit_test(a_blunderbuss_and_a_cloak_give_three_lifts_between_landings),
        cmocka_unit_test(bubbles_bear_three_jumps_between_landings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
