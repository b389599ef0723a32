// Whatever is launched or stuck works from every position, and follows its support.
#include "content.h"
#include "content/items/bomb.h"
#include "content/items/tools/tool.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/climbable.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/shot.h"
#include "tests/content/gear.h"
#include "tests/support/invariants.h"

static const char *const pillar = ".......\n...1...\n...#...\n...#...\n...#...\n...#...\n";

TEST(a_rope_let_down_from_any_pixel_of_a_ledge_hangs_beside_it) {
    for (int facing = -1; facing <= 1; facing += 2) {
        for (int out_px = -TILE_PX / 2; out_px < TILE_PX / 2 + MOVER_HALF_WIDTH_PX; out_px++) {
            scene_draw(pillar);
            body->x += facing * FIXED(out_px);
            player->mover.facing = (int8_t)facing;
            scene_tap(MOVE_DOWN | INPUT_ROPE);
            scene_hold(0, 30);
            const Box beside = {tile_start(3 + facing), tile_start(2), tile_start(4 + facing),
                                tile_start(6)};
            assert_true(box_equals(climbable_box(scene_find(THING_ROPE)), beside));
        }
    }
}

TEST(a_rope_is_let_down_a_shaft_one_tile_wide_from_its_lip) {
    scene_draw("1..\n#.#\n#.#\n");
    body->x = tile_start(1) + FIXED(3);
    scene_tap(MOVE_DOWN | INPUT_ROPE);
    scene_hold(0, 30);
    assert_true(box_equals(climbable_box(scene_find(THING_ROPE)),
                           (Box){tile_start(1), tile_start(1), tile_start(2), tile_start(3)}));
}

TEST(a_yonder_stone_on_the_lip_of_a_ledge_brings_its_thrower_onto_the_ledge) {
    for (int side = -1; side <= 1; side += 2) {
        scene_draw(".......\n.......\n...#...\n...#...\n1..#...\n");
        Thing *stone = scene_add(THING_BLINK_STONE, 3, 1);
        stone->body.x += side * FIXED(11);
        stone->body.y -= FIXED(8);
        stone->body.vy = FIXED(3);
        stone->phase = TOOL_SENT;
        stone->thrower = 1;
        scene_hold(0, 40);
        assert_int_equal(body->x, tile_middle(3));
        assert_int_equal(body->y, tile_start(2));
    }
}

// A press, with nothing moved after it, so that even what breaks at once can be counted.
static int count_fired(ThingKind tool, ThingKind shot, Input aim, int facing, int gap_px) {
    scene_draw("#####\n#.1.#\n#####\n");
    body->x += facing * (FIXED(19) - FIXED(gap_px));
    player->mover.facing = (int8_t)facing;
    hands_catch(&scene, player, scene_add(tool, 2, 1));
    scene_hold(0, 1);
    player->input = aim;
    hands_step(&scene, player, aim, INPUT_WHIP);
    invariants_check();
    return scene_count(shot);
}

TEST(a_tool_fires_at_any_distance_from_a_wall) {
    for (int facing = -1; facing <= 1; facing += 2) {
        for (int gap = 0; gap < TILE_PX; gap++) {
            assert_int_equal(count_fired(THING_BLUNDERBUSS, THING_PELLET, MOVE_UP, facing, gap), 3);
            assert_int_equal(count_fired(THING_BLUNDERBUSS, THING_PELLET, 0, facing, gap), 3);
            assert_int_equal(count_fired(THING_BUBBLE_PIPE, THING_SOAP_BUBBLE, 0, facing, gap), 1);
        }
    }
}

TEST(dollops_become_a_slush_again_against_a_wall) {
    scene_draw(field);
    Thing *dollops[2];
    for (int i = 0; i < 2; i++) {
        dollops[i] = scene_add(THING_DOLLOP, 27, GROUND_Y);
        dollops[i]->body.x += FIXED(4);
    }
    dollops[0]->link = things_id(&scene.things, dollops[1]);
    scene_hold(0, 3);
    assert_int_equal(scene_count(THING_SLUSH), 1);
    invariants_check();
}

static Thing *throw_tarred(int x, int y, Fixed vx, Fixed vy) {
    Thing *bomb = scene_add(THING_BOMB, x, y);
    bomb->phase = BOMB_TARRED;
    bomb->timer = UINT8_MAX;
    thing_launch(bomb, vx, vy);
    HOLD_UNTIL(0, bomb->phase == BOMB_STUCK)
    return bomb;
}

TEST(a_tarred_bomb_falls_when_its_wall_roof_or_floor_goes) {
    static const struct {
        int x, y;
        Fixed vx, vy;
    } throws[] = {{9, 8, FIXED(6), 0}, {10, 9, 0, -FIXED(6)}, {10, 7, 0, FIXED(6)}};
    for (int i = 0; i < COUNT_OF(throws); i++) {
        scene_draw(field);
        tilemap_set(&scene.terrain.map, 10, 8, TILE_ROCK);
        Thing *bomb = throw_tarred(throws[i].x, throws[i].y, throws[i].vx / 2, throws[i].vy / 2);
        const Fixed y = bomb->body.y;
        scene_hold(0, 30);
        assert_int_equal(bomb->body.y, y);
        tilemap_set(&scene.terrain.map, 10, 8, TILE_AIR);
        scene_hold(0, 60);
        assert_int_equal(bomb->body.y, tile_start(GROUND_Y + 1));
    }
}

static const Box *add_lift(Lift lift) {
    scene_draw(field);
    scene.plan.lifts[scene.plan.lift_count++] = lift;
    scene_hold(0, 1);
    return &scene.terrain.lifts[0].box;
}

static void assert_follows(const Thing *thing, const Box *lift, int ticks) {
    const Box was = *lift;
    const Body start = thing->body;
    bool moved = false;
    for (int tick = 0; tick < ticks; tick++) {
        scene_hold(0, 1);
        assert_int_equal(thing->body.x - start.x, lift->left - was.left);
        assert_int_equal(thing->body.y - start.y, lift->top - was.top);
        moved |= !box_equals(*lift, was);
    }
    assert_true(moved);
}

TEST(a_tarred_bomb_rides_a_deck_whenever_it_lands) {
    static const int8_t travels[][2] = {{0, 3}, {0, -3}, {1, 0}};
    for (int i = 0; i < COUNT_OF(travels); i++) {
        for (int wait = 0; wait < 180; wait += 15) {
            const Box *deck = add_lift((Lift){
                .x = 9, .y = 8, .travel_x = travels[i][0], .travel_y = travels[i][1], .width = 4});
            scene_hold(0, wait);
            const Thing *bomb = throw_tarred(11, 3, 0, FIXED(4));
            assert_int_equal(bomb->body.y, deck->top);
            assert_follows(bomb, deck, 150);
        }
    }
}

TEST(a_tarred_bomb_on_the_side_of_a_crusher_goes_with_it) {
    const Box *crusher =
        add_lift((Lift){.x = 13, .y = 8, .travel_y = 3, .width = 2, .kind = LIFT_CRUSHER});
    HOLD_UNTIL(0, scene.terrain.lifts[0].dy < 0 && crusher->top == tile_start(8))
    assert_follows(throw_tarred(12, 8, FIXED(5), -FIXED(2)), crusher, 200);
}

TEST(a_puddle_of_acid_rides_a_deck) {
    const Box *deck = add_lift((Lift){.x = 9, .y = 8, .travel_y = 5, .width = 4});
    HOLD_UNTIL(0, scene.terrain.lifts[0].dy > 0 && deck->top == tile_start(8) + FIXED(1))
    shot_fire(&scene, scene_add(THING_ACID_DRIP, 10, 7), THING_ACID, 0, 0, SHOT_TICKS);
    HOLD_UNTIL(0, scene_count(THING_ACID_PUDDLE) > 0)
    scene_hold(0, 10);
    assert_int_equal(scene_find(THING_ACID_PUDDLE)->body.y, deck->top);
    assert_follows(scene_find(THING_ACID_PUDDLE), deck, 20);
}

TEST(a_grave_hand_does_not_rise_from_a_deck) {
    for (int on_deck = 0; on_deck < 2; on_deck++) {
        const Box *deck = add_lift((Lift){.x = 9, .y = 8, .travel_x = 3, .width = 4});
        scene.plan.spec.chapter = CHAPTER_CATACOMBS;
        if (on_deck) {
            player->mover = mover_standing(deck->left + TILE_SIZE, deck->top);
        }
        things_add(&scene.things, THING_ALTAR_CURSE, body->x, body->y);
        scene_hold(0, 10);
        assert_int_equal(scene_count(THING_GRAVE_HAND), !on_deck);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rope_let_down_from_any_pixel_of_a_ledge_hangs_beside_it),
        cmocka_unit_test(a_rope_is_let_down_a_shaft_one_tile_wide_from_its_lip),
        cmocka_unit_test(a_yonder_stone_on_the_lip_of_a_ledge_brings_its_thrower_onto_the_ledge),
        cmocka_unit_test(a_tool_fires_at_any_distance_from_a_wall),
        cmocka_unit_test(dollops_become_a_slush_again_against_a_wall),
        cmocka_unit_test(a_tarred_bomb_falls_when_its_wall_roof_or_floor_goes),
        cmocka_unit_test(a_tarred_bomb_rides_a_deck_whenever_it_lands),
        cmocka_unit_test(a_tarred_bomb_on_the_side_of_a_crusher_goes_with_it),
        cmocka_unit_test(a_puddle_of_acid_rides_a_deck),
        cmocka_unit_test(a_grave_hand_does_not_rise_from_a_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
