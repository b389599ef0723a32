// Each held tool, and the two chests.
#include "content.h"
#include "content/items/bomb.h"
#include "content/items/tools/tool.h"
#include "content/npcs/shop.h"
#include "game/sim/player/hands.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/shot.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];
static Body *const body = &scene.players[0].mover.body;

#define SKY "..............######\n"
#define WATER "#~~~~~~~~~~~~~~~~~~~\n"
#define ROCK "####################\n"
static const char *const yard =
    ROCK SKY SKY SKY SKY SKY SKY SKY SKY SKY "..1...........######\n" ROCK ROCK ROCK;
enum { GROUND_Y = 10, WALL_X = 14 };

static Thing *holding(ThingKind kind, int x) {
    scene_draw(yard);
    body->x = tile_middle(x);
    Thing *tool = scene_add(kind, x, GROUND_Y);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(tool->holder, 1);
    return tool;
}

// Its behaviour is held off, so that it stays where it is put.
static Thing *target(ThingKind kind, int x) {
    Thing *thing = scene_add(kind, x, GROUND_Y);
    thing->stun_ticks = UINT8_MAX;
    return thing;
}

static int tiles_risen(Input input, int ticks) {
    Fixed top = body->y;
    for (int i = 0; i < ticks; i++) {
        scene_hold(input, 1);
        top = int_min(top, body->y);
    }
    return (tile_start(GROUND_Y + 1) - top) / TILE_SIZE;
}

TEST(every_tool_is_put_down_with_down_and_comes_through_the_exit) {
    for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
        if (!(kind_spawns(kind).where & SPAWN_AS_GEAR) || worn_bit(kind)) {
            continue;
        }
        const Thing *tool = holding(kind, 2);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        scene_hold(0, 30);
        assert_int_equal(tool->holder, 0);
        assert_int_equal(mover_column(&player->mover), 2);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        hands_take_through_exit(&scene, player);
        assert_int_equal(player->brought, kind);
    }
}

TEST(the_pick_digs_a_tile_a_swing_and_wears_out) {
    holding(THING_PICK, WALL_X - 1)->phase = 12 - 2;
    for (int swing = 0; swing < 3; swing++) {
        scene_tap(INPUT_WHIP);
        scene_hold(MOVE_RIGHT, 30);
    }
    assert_int_equal(mover_column(&player->mover), WALL_X + 1);
    assert_int_equal(scene_count(THING_PICK), 0);
}

TEST(the_blunderbuss_kills_kicks_and_must_reload) {
    holding(THING_BLUNDERBUSS, 4);
    target(THING_HOPPER, 7);
    scene_tap(INPUT_WHIP);
    scene_hold(0, 20);
    scene_tap(INPUT_WHIP);
    assert_int_equal(scene_count(THING_HOPPER), 0);
    assert_int_equal(scene_events(EVENT_GUNSHOT), 1);
    assert_true(body->x < tile_middle(4) - FIXED(6));
    scene_hold(0, 60);
    assert_true(tiles_risen(MOVE_UP | INPUT_WHIP, 60) >= 3);
    assert_int_equal(player->health, 4);
}

TEST(the_sickle_kills_reaps_and_comes_back_to_hand) {
    const Thing *sickle = holding(THING_SICKLE, 2);
    target(THING_HOPPER, 4);
    scene_add(THING_GOLD, 6, GROUND_Y);
    scene_tap(INPUT_WHIP);
    assert_int_equal(sickle->holder, 0);
    scene_hold(0, 50);
    assert_int_equal(sickle->holder, 1);
    assert_int_equal(scene_count(THING_HOPPER), 0);
    assert_int_equal(player->gold, 500);
    assert_int_equal(player->health, 4);
}

TEST(the_lid_stops_a_dart_from_the_front_only) {
    for (int side = -1; side <= 1; side += 2) {
        holding(THING_POT_LID, 6);
        Thing *dart = scene_add(THING_DART, 6 + 3 * side, GROUND_Y);
        dart->body.y -= FIXED(6);
        shot_begin_here(dart);
        dart->body.vx = (int16_t)(-side * FIXED(6));
        scene_hold(0, 30);
        assert_int_equal(player->health, side > 0 ? 4 : 3);
        assert_int_equal(scene_count(THING_DART), 0);
    }
}

TEST(a_shove_with_the_lid_stuns_without_hurting) {
    holding(THING_POT_LID, 2);
    const Thing *grub = scene_add(THING_GRUB, 3, GROUND_Y);
    scene_tap(INPUT_WHIP);
    assert_true(grub->health == 1 && grub->stun_ticks > 100);
}

TEST(the_grapnel_hauls_to_rock_in_reach_and_not_beyond) {
    holding(THING_GRAPNEL, 2);
    scene_hold(INPUT_WHIP, 30);
    assert_int_equal(mover_column(&player->mover), 2);
    holding(THING_GRAPNEL, WALL_X - 6);
    scene_hold(INPUT_WHIP, 30);
    assert_int_equal(mover_column(&player->mover), WALL_X - 1);
    holding(THING_GRAPNEL, WALL_X - 6);
    assert_true(tiles_risen(INPUT_WHIP | MOVE_UP | MOVE_RIGHT, 30) >= 5);
}

TEST(the_brand_lights_what_it_strikes_and_what_treads_on_it_but_no_player) {
    holding(THING_BRAND, 2);
    const Thing *hopper = target(THING_HOPPER, 3);
    scene_tap(INPUT_WHIP);
    assert_true(hopper->burn_ticks > 0);

    scene_draw(yard);
    scene_add(THING_BRAND, 2, GROUND_Y);
    scene_add(THING_BRAND, 9, GROUND_Y);
    hopper = target(THING_HOPPER, 9);
    scene_hold(0, 20);
    assert_true(hopper->burn_ticks > 0);
    assert_int_equal(player->burn_ticks, 0);
}

TEST(a_bubble_dazes_a_creature_or_bears_one_jump) {
    holding(THING_BUBBLE_PIPE, 2);
    const Thing *grub = scene_add(THING_GRUB, 4, GROUND_Y);
    scene_hold(INPUT_WHIP, 30);
    assert_true(grub->stun_ticks > 100);

    holding(THING_BUBBLE_PIPE, 2);
    scene_hold(INPUT_WHIP, 40);
    const Body bubble = scene_find(THING_SOAP_BUBBLE)->body;
    player->mover = mover_standing(bubble.x, bubble.y - FIXED(16));
    assert_true(tiles_risen(0, 12) >= 1 && body->vy < 0);
    assert_int_equal(scene_count(THING_SOAP_BUBBLE), 0);
}

TEST(the_yonder_stone_takes_its_thrower_across_spikes) {
    scene_draw("..........\n..........\n..........\n1.........\n#^^#######\n");
    const Thing *stone = scene_add(THING_BLINK_STONE, 0, 3);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(INPUT_WHIP, 40);
    assert_true(mover_column(&player->mover) > 3);
    assert_int_equal(stone->holder, 1);
    assert_int_equal(player->health, 4);
}

TEST(the_mouse_runs_to_a_wall_and_blows_it_up_after_a_wait) {
    holding(THING_POWDER_MOUSE, WALL_X - 5);
    scene_hold(INPUT_WHIP, 80);
    assert_int_equal(scene_events(EVENT_BLAST), 0);
    scene_hold(0, 60);
    assert_int_equal(tilemap_at(&scene.terrain.map, WALL_X + 1, GROUND_Y), TILE_AIR);
    assert_int_equal(player->health, 4);
}

TEST(the_bedspring_throws_six_tiles_unless_down_is_held) {
    for (int down = 0; down < 2; down++) {
        scene_draw(yard);
        scene_add(THING_BEDSPRING, 2, GROUND_Y);
        scene_hold(MOVE_JUMP, 20);
        assert_int_equal(tiles_risen(down ? MOVE_DOWN : 0, 60), down ? 2 : 6);
    }
}

TEST(a_strongbox_opens_to_a_blast_or_a_long_drop_and_not_to_a_whip_or_a_throw) {
    enum { WHIP, THROW, BLAST, DROP };
    for (int way = WHIP; way <= DROP; way++) {
        scene_draw(yard);
        const int x = way >= BLAST ? 9 : 2 + (way == WHIP);
        container_of(scene_add(THING_STRONGBOX, x, GROUND_Y - (way == DROP ? 6 : 0)))->contents =
            THING_SICKLE;
        if (way == BLAST) {
            scene_add(THING_BOMB, 8, GROUND_Y);
        }
        scene_tap(way == THROW ? MOVE_DOWN | INPUT_WHIP : 0);
        scene_hold(INPUT_WHIP | MOVE_UP, 90);
        assert_int_equal(scene_count(THING_SICKLE), way >= BLAST);
    }
}

TEST(a_powder_chest_lights_a_bomb_that_its_prize_survives_but_not_in_calm) {
    for (int calm = 0; calm < 2; calm++) {
        scene_draw(yard);
        scene.run.calm = calm;
        container_of(scene_add(THING_POWDER_CHEST, 3, GROUND_Y))->contents = THING_POWDER_MOUSE;
        scene_hold(INPUT_WHIP, WHIP_TICKS);
        scene_hold(MOVE_RIGHT, BOMB_FUSE_TICKS + 10);
        assert_int_equal(scene_events(EVENT_BLAST), !calm);
        assert_int_equal(scene_count(THING_POWDER_MOUSE), 1);
        assert_int_equal(player->health, 4);
    }
}

TEST(the_pick_digs_upward_and_is_not_worn_by_air_or_bedrock) {
    const Thing *pick = holding(THING_PICK, 2);
    TileMap *map = &scene.terrain.map;
    tilemap_set(map, 3, GROUND_Y, TILE_BEDROCK);
    const Input swings[] = {INPUT_WHIP, MOVE_UP | INPUT_WHIP};
    for (int i = 0; i < COUNT_OF(swings); i++) {
        scene_tap(swings[i]);
        scene_hold(0, 30);
    }
    assert_int_equal(pick->phase, 0);
    assert_int_equal(tilemap_at(map, 3, GROUND_Y), TILE_BEDROCK);
    tilemap_set(map, 2, GROUND_Y - 1, TILE_ROCK);
    scene_tap(MOVE_UP | INPUT_WHIP);
    assert_int_equal(tilemap_at(map, 2, GROUND_Y - 1), TILE_AIR);
    assert_int_equal(pick->phase, 1);
}

TEST(the_pick_opens_a_strongbox_and_digging_in_a_shop_is_a_crime) {
    holding(THING_PICK, 2);
    scene_add(THING_STRONGBOX, 3, GROUND_Y);
    scene_tap(INPUT_WHIP);
    assert_int_equal(scene_count(THING_STRONGBOX), 0);
    for (int shop = 0; shop < 2; shop++) {
        holding(THING_PICK, WALL_X - 1);
        scene.plan.room_at[GROUND_Y / CELL_HEIGHT][WALL_X / CELL_WIDTH] = 1;
        scene.plan.rooms[0] =
            (Room){.role = ROLE_SHOP, .spot = shop ? TILE_SLOT_SUPPLIES : TILE_AIR};
        scene_tap(INPUT_WHIP);
        assert_int_equal(shops_of(&scene)->outlawed, shop);
    }
}

TEST(the_yonder_stone_works_from_the_bed_of_a_pool) {
    // Deep enough that it has stopped drifting when it lands.
    scene_draw(SKY SKY "1...................\n" WATER WATER WATER WATER WATER WATER);
    const Thing *stone = scene_add(THING_BLINK_STONE, 0, 2);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_tap(INPUT_WHIP);
    HOLD_UNTIL(0, stone->holder)
    scene_hold(0, 1);
    assert_int_equal(player->mover.mode, MOVER_SWIMMING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tool_is_put_down_with_down_and_comes_through_the_exit),
        cmocka_unit_test(the_pick_digs_a_tile_a_swing_and_wears_out),
        cmocka_unit_test(the_blunderbuss_kills_kicks_and_must_reload),
        cmocka_unit_test(the_sickle_kills_reaps_and_comes_back_to_hand),
        cmocka_unit_test(the_lid_stops_a_dart_from_the_front_only),
        cmocka_unit_test(a_shove_with_the_lid_stuns_without_hurting),
        cmocka_unit_test(the_grapnel_hauls_to_rock_in_reach_and_not_beyond),
        cmocka_unit_test(the_brand_lights_what_it_strikes_and_what_treads_on_it_but_no_player),
        cmocka_unit_test(a_bubble_dazes_a_creature_or_bears_one_jump),
        cmocka_unit_test(the_yonder_stone_takes_its_thrower_across_spikes),
        cmocka_unit_test(the_mouse_runs_to_a_wall_and_blows_it_up_after_a_wait),
        cmocka_unit_test(the_bedspring_throws_six_tiles_unless_down_is_held),
        cmocka_unit_test(a_strongbox_opens_to_a_blast_or_a_long_drop_and_not_to_a_whip_or_a_throw),
        cmocka_unit_test(a_powder_chest_lights_a_bomb_that_its_prize_survives_but_not_in_calm),
        cmocka_unit_test(the_pick_digs_upward_and_is_not_worn_by_air_or_bedrock),
        cmocka_unit_test(the_pick_opens_a_strongbox_and_digging_in_a_shop_is_a_crime),
        cmocka_unit_test(the_yonder_stone_works_from_the_bed_of_a_pool),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
