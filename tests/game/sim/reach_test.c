// Rock stops a blow. Each test strikes across a tile of air, and then across a tile of rock.
#include "content.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/ai.h"
#include "tests/content/gear.h"

#define WALL_X 3

// The player ends flush against where the wall is or would be.
static void draw_wall(Tile wall, ThingKind gear) {
    wearing(field, gear);
    for (int y = GROUND_Y - 3; y <= GROUND_Y; y++) {
        tilemap_set(&scene.terrain.map, WALL_X, y, wall);
    }
    body->x = tile_start(WALL_X) - FIXED(MOVER_HALF_WIDTH_PX);
}

static Thing *add_behind_wall(ThingKind kind) {
    Thing *thing = scene_add(kind, WALL_X + 1, GROUND_Y);
    thing->body.x = tile_start(WALL_X + 1) + FIXED(thing->body.half_width_px);
    return thing;
}

TEST(a_whip_or_a_swung_tool_does_not_strike_through_a_wall) {
    const ThingKind tools[] = {THING_NONE, THING_PICK, THING_BRAND, THING_POT_LID};
    for (int i = 0; i < 2 * COUNT_OF(tools); i++) {
        const bool walled = i % 2;
        draw_wall(walled ? TILE_ROCK : TILE_AIR, THING_NONE);
        if (tools[i / 2]) {
            hands_catch(&scene, player, scene_add(tools[i / 2], 2, GROUND_Y));
        }
        const Thing *crate = add_behind_wall(THING_CRATE);
        const Fixed x = crate->body.x;
        scene_tap(INPUT_WHIP);
        scene_hold(0, WHIP_TICKS);
        assert_int_equal(crate->kind == THING_CRATE && crate->body.x == x, walled);
    }
}

TEST(the_long_lash_is_stopped_by_a_wall_or_a_mound_but_not_by_a_plank) {
    const Tile between[][2] = {{TILE_PLANK, TILE_PLANK},
                               {TILE_ROCK, TILE_AIR},
                               {TILE_AIR, TILE_ROCK},
                               {TILE_SLOPE_RIGHT, TILE_SLOPE_LEFT}};
    for (int i = 0; i < COUNT_OF(between); i++) {
        draw_wall(TILE_AIR, THING_LONG_LASH);
        tilemap_set(&scene.terrain.map, WALL_X, GROUND_Y, between[i][0]);
        tilemap_set(&scene.terrain.map, WALL_X + 1, GROUND_Y, between[i][1]);
        add_behind_wall(THING_POT)->body.x += TILE_SIZE;
        scene_tap(INPUT_WHIP);
        scene_hold(0, WHIP_TICKS);
        assert_int_equal(scene_count(THING_POT), i > 0);
    }
}

TEST(a_whip_does_not_hurt_a_friend_through_a_wall) {
    for (int walled = 0; walled < 2; walled++) {
        scene_draw(walled ? "1#2\n" : "1.2\n");
        scene.run.friendly_fire = true;
        body->x += FIXED(3);
        scene.players[1].mover.body.x -= FIXED(3);
        scene_tap(INPUT_WHIP);
        scene_hold(0, WHIP_TICKS);
        assert_int_equal(scene.players[1].health, walled ? 4 : 3);
    }
}

TEST(a_whip_breaks_a_false_wall_only_from_in_front_of_it) {
    for (int walled = 0; walled < 2; walled++) {
        draw_wall(walled ? TILE_ROCK : TILE_AIR, THING_NONE);
        scene.plan.gates[scene.plan.gate_count++] =
            (Gate){.x = WALL_X + 1, .y = GROUND_Y, .height = 1, .tile = TILE_CRACKED};
        tilemap_set(&scene.terrain.map, WALL_X + 1, GROUND_Y, TILE_CRACKED);
        scene_tap(INPUT_WHIP);
        scene_hold(0, WHIP_TICKS);
        assert_int_equal(scene_events(EVENT_GATE_OPENS), !walled);
    }
}

TEST(a_whip_reaches_over_the_ledge_that_its_holder_hangs_below) {
    draw_wall(TILE_ROCK, THING_NONE);
    player->mover = mover_hanging(WALL_X, GROUND_Y - 3, 1);
    scene_add(THING_POT, WALL_X, GROUND_Y - 4);
    scene_tap(INPUT_WHIP);
    scene_hold(0, WHIP_TICKS);
    assert_int_equal(scene_count(THING_POT), 0);
}

TEST(the_shock_of_a_dive_stops_at_a_wall) {
    for (int walled = 0; walled < 2; walled++) {
        draw_wall(walled ? TILE_ROCK : TILE_AIR, THING_PLUMB_BOB);
        add_behind_wall(THING_POT);
        hoist(3);
        HOLD_UNTIL(MOVE_DOWN | MOVE_JUMP, body->grounded)
        assert_int_equal(scene_count(THING_POT), walled);
    }
}

TEST(the_jet_of_a_squib_stops_at_a_floor) {
    for (int floored = 0; floored < 2; floored++) {
        wearing(field, THING_SQUIB_PACK);
        tilemap_set(&scene.terrain.map, 2, GROUND_Y - 1, floored ? TILE_ROCK : TILE_AIR);
        const Thing *crate = scene_add(THING_CRATE, 2, GROUND_Y);
        hoist(2);
        body->y -= FIXED(4);
        scene_hold(MOVE_JUMP, 2);
        assert_int_equal(crate->burn_ticks == 0, floored);
    }
}

TEST(a_burst_that_breaks_no_rock_does_not_pass_through_it) {
    const ThingKind bursts[] = {THING_JACK_MINE, THING_BOILER, THING_FIREDAMP};
    for (int i = 0; i < 2 * COUNT_OF(bursts); i++) {
        const bool walled = i % 2;
        draw_wall(walled ? TILE_ROCK : TILE_AIR, THING_NONE);
        Thing *burst = add_behind_wall(bursts[i / 2]);
        burst->phase = AI_STRIKE;
        burst->timer = 5;
        HOLD_UNTIL(0, scene_events(EVENT_BLAST) > 0)
        assert_int_equal(player->health == 4, walled);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whip_or_a_swung_tool_does_not_strike_through_a_wall),
        cmocka_unit_test(the_long_lash_is_stopped_by_a_wall_or_a_mound_but_not_by_a_plank),
        cmocka_unit_test(a_whip_does_not_hurt_a_friend_through_a_wall),
        cmocka_unit_test(a_whip_breaks_a_false_wall_only_from_in_front_of_it),
        cmocka_unit_test(a_whip_reaches_over_the_ledge_that_its_holder_hangs_below),
        cmocka_unit_test(the_shock_of_a_dive_stops_at_a_wall),
        cmocka_unit_test(the_jet_of_a_squib_stops_at_a_floor),
        cmocka_unit_test(a_burst_that_breaks_no_rock_does_not_pass_through_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
