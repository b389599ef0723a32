// Buying, stealing, and what comes of it.
#include "content.h"
#include "content/items/bomb.h"
#include "content/npcs/owl.h"
#include "content/npcs/shop.h"
#include "game/sim/player/worn.h"
#include "game/sim/things/ai.h"
#include "game/sim/things/wares.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

#define SKY "..............................\n"
static const char *const street = SKY SKY SKY SKY "..1...........................\n"
                                                  "##############################\n";
enum { GROUND_Y = 4 };

// The first cell is a shop, and the player stands at its one ware.
static Thing *open_shop(ThingKind kind) {
    scene_draw(street);
    scene.plan.room_at[0][0] = 1;
    scene.plan.rooms[0] = (Room){.role = ROLE_SHOP, .spot = TILE_SLOT_SUPPLIES};
    scene_add(THING_BROKER, 6, GROUND_Y);
    Thing *ware = scene_add(kind, 2, GROUND_Y);
    ware->for_sale = true;
    return ware;
}

TEST(up_buys_a_ware_for_its_price_and_only_with_enough_gold) {
    for (int rich = 0; rich < 2; rich++) {
        open_shop(THING_MOTH_CLOAK);
        const uint32_t price = ware_price(&scene, THING_MOTH_CLOAK);
        player->gold = price - !rich;
        scene_hold(0, 40);
        assert_int_equal(player->worn.gear, 0);
        scene_tap(MOVE_UP);
        assert_int_equal(worn_has(player, THING_MOTH_CLOAK), rich);
        assert_int_equal(player->gold, rich ? 0 : price - 1);
        assert_false(shops_of(&scene)->outlawed);
    }
}

TEST(a_tool_may_be_carried_out_once_it_is_paid_for) {
    for (int paid = 0; paid < 2; paid++) {
        open_shop(THING_PICK);
        player->gold = 99999;
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        scene_tap(paid ? MOVE_UP : 0);
        scene_hold(MOVE_RIGHT, 40);
        assert_false(shops_of(&scene)->outlawed);
        scene_hold(MOVE_RIGHT, 60);
        assert_int_equal(shops_of(&scene)->outlawed, !paid);
        assert_int_equal(scene_count(THING_BAILIFF), !paid);
    }
}

TEST(a_bought_tool_goes_into_the_buyers_hands) {
    const Thing *ware = open_shop(THING_PICK);
    player->gold = 99999;
    scene_tap(MOVE_UP);
    assert_int_equal(ware->holder, 1);
}

TEST(up_buys_the_ware_in_hand_and_not_a_nearer_one) {
    const Thing *held = open_shop(THING_PICK);
    player->gold = 99999;
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    Thing *other = scene_add(THING_HEART, 2, GROUND_Y);
    other->for_sale = true;
    scene_tap(MOVE_UP);
    assert_false(held->for_sale);
    assert_true(other->for_sale);
}

TEST(putting_a_ware_down_is_no_theft_even_on_the_threshold) {
    const Thing *ware = open_shop(THING_PICK);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    player->mover.body.x = tile_start(CELL_WIDTH) - FIXED(1);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(0, 30);
    assert_true(ware->body.x >= tile_start(CELL_WIDTH) && ware->for_sale);
    assert_false(shops_of(&scene)->outlawed);
}

TEST(stolen_gear_is_put_on) {
    open_shop(THING_FLIPPERS);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(MOVE_RIGHT, 100);
    assert_true(worn_has(player, THING_FLIPPERS));
}

TEST(a_whip_or_a_blast_is_a_crime_and_a_stray_stone_is_not_and_calm_has_none) {
    enum { STONE, WHIP, BLAST };
    for (int calm = 0; calm < 2; calm++) {
        for (int deed = STONE; deed <= BLAST; deed++) {
            open_shop(THING_HEART);
            scene.run.calm = calm;
            player->mover.body.x = tile_middle(deed == WHIP ? 5 : 20);
            if (deed == BLAST) {
                player->mover.body.x = tile_middle(1);
                scene_tap(MOVE_DOWN | INPUT_BOMB);
                player->mover.body.x = tile_middle(20);
                scene_hold(0, BOMB_FUSE_TICKS);
            } else if (deed == STONE) {
                body_launch(&scene_add(THING_ROCK, 5, GROUND_Y)->body, FIXED(6), -FIXED(1));
            }
            scene_hold(INPUT_WHIP, 30);
            assert_int_equal(shops_of(&scene)->outlawed, deed != STONE && !calm);
        }
    }
}

TEST(in_calm_a_ware_cannot_be_lifted) {
    const Thing *ware = open_shop(THING_PICK);
    scene.run.calm = true;
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(ware->holder, 0);
}

TEST(the_bailiff_warns_and_then_his_touch_takes_gear) {
    scene_draw(street);
    worn_put_on(player, THING_NEEDLE);
    scene_add(THING_BAILIFF, 3, GROUND_Y);
    scene_hold(0, LEAST_WARNING_TICKS + 4);
    assert_int_equal(scene_events(EVENT_GROWL), 1);
    assert_int_equal(player->health, 4);
    scene_hold(0, 20);
    assert_int_equal(player->health, 2);
    assert_int_equal(player->worn.gear, 0);
    assert_int_equal(scene_count(THING_NEEDLE), 1);
}

TEST(the_bailiff_lobs_at_a_thief_whom_he_sees_and_digs_to_one_whom_he_does_not) {
    scene_draw(SKY SKY SKY SKY ".....1........................\n"
                               ".....=........................\n" SKY SKY);
    scene_add(THING_BAILIFF, 7, 7);
    scene_hold(0, 4 * TICKS_PER_SECOND);
    assert_int_equal(player->cause, CAUSE_THING + THING_BRASS_WEIGHT);

    scene_draw("..#...\n..#...\n1.#...\n");
    const Thing *bailiff = scene_add(THING_BAILIFF, 4, 2);
    for (int tick = 0; tick < 300 && bailiff->phase != BAILIFF_SURFACING; tick++) {
        scene_hold(0, 1);
    }
    assert_int_equal(bailiff->body.x, player->mover.body.x);
    scene_hold(0, 45);
    assert_int_equal(player->health, 4);
}

static int count_stored(ThingKind kind) {
    int count = 0;
    for (int i = 0; i < scene.store.count; i++) {
        count += scene.store.list[i].kind == kind;
    }
    return count;
}

TEST(a_theft_is_remembered_on_the_next_floor_and_forgotten_by_the_next_run) {
    scene_generate((RunSetup){.seed = 2, .floor = 1, .player_count = 1});
    shop_wronged(&scene, &(Thing){0});
    scene_next_floor();
    assert_int_equal(count_stored(THING_BAILIFF) + scene_count(THING_BAILIFF), 1);
    scene_generate((RunSetup){.seed = 2, .floor = 2, .player_count = 1});
    assert_int_equal(count_stored(THING_BAILIFF) + scene_count(THING_BAILIFF), 0);
}

TEST(every_chapter_has_shops_with_a_broker_and_wares_that_stay_put) {
    int shops[CHAPTER_COUNT] = {0};
    for (int i = 0; i < 3 * floor_list_of_campaign().count; i++) {
        scene_generate(run_from((uint32_t)i, floor_list_pick((uint32_t)i / 3)));
        for (int j = 0; j < scene.plan.room_count; j++) {
            const int x = scene.plan.rooms[j].x * CELL_WIDTH + CELL_WIDTH / 2;
            const int y = scene.plan.rooms[j].y * CELL_HEIGHT + CELL_HEIGHT / 2;
            if (!shop_has_tile(&scene.plan, x, y)) {
                continue;
            }
            scene_warp(0, x, y);
            scene_hold(0, 40);
            int wares = 0;
            for (int k = 0; k < scene.things.end; k++) {
                wares += scene.things.list[k].for_sale;
            }
            assert_true(wares >= 3);
            assert_int_equal(scene_count(shop_keeper(&scene.plan)), 1);
            shops[scene.plan.spec.chapter]++;
        }
    }
    for (int chapter = 0; chapter < CHAPTER_ABYSS; chapter++) {
        assert_true(shops[chapter] > 0);
    }
}

TEST(a_player_who_dies_as_they_ask_buys_nothing) {
    const Thing *ware = open_shop(THING_HEART);
    player->gold = 99999;
    player->health = 1;
    scene_add(THING_GRUB, 2, GROUND_Y);
    scene_hold(MOVE_UP, 1);
    assert_int_equal(player->health, 0);
    assert_true(ware->for_sale);
}

TEST(a_ware_that_nobodys_blast_scatters_is_no_crime_and_still_has_to_be_bought) {
    for (int calm = 0; calm < 2; calm++) {
        Thing *ware = open_shop(THING_HEART);
        scene.run.calm = calm;
        scene_tap(MOVE_DOWN | INPUT_WHIP); // that it has been handled makes no difference
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        scene_hold(0, 60);
        ware->body.x = tile_middle(CELL_WIDTH - 1);
        scene_hold(0, 10);
        scene_add(THING_BOMB, CELL_WIDTH - 2, GROUND_Y);
        scene_hold(0, 90);
        assert_true(tile_containing(ware->body.x) >= CELL_WIDTH);

        player->mover = mover_standing(ware->body.x, ware->body.y);
        player->gold = ware_price(&scene, THING_HEART);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        scene_hold(0, 30);
        assert_int_equal(player->health, 4);
        scene_tap(MOVE_UP);
        assert_int_equal(player->health, 5);
        assert_int_equal(player->gold, 0);
        assert_false(shops_of(&scene)->outlawed);
    }
}

TEST(throwing_a_ware_out_of_the_shop_is_theft_however_soon_it_lands) {
    for (int wait = 0; wait < 16; wait++) {
        const Thing *ware = open_shop(THING_HEART);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        player->mover.body.x = tile_middle(CELL_WIDTH - 2);
        scene_hold(0, wait);
        assert_false(shops_of(&scene)->outlawed);
        scene_hold(INPUT_WHIP, 60);
        assert_true(shops_of(&scene)->outlawed);
        assert_false(ware->for_sale);
    }
}

TEST(a_bailiff_who_is_not_chasing_does_not_bite_a_player_who_falls_past_him) {
    scene_draw(street);
    const Thing *bailiff = scene_add(THING_BAILIFF, 4, GROUND_Y);
    scene_hold(0, 2);
    player->mover = mover_standing(bailiff->body.x, bailiff->body.y - FIXED(4));
    mover_knock(&player->mover, 0, 0);
    scene_hold(0, 10);
    assert_int_equal(bailiff->phase, BAILIFF_GLARING);
    assert_int_equal(player->health, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(up_buys_a_ware_for_its_price_and_only_with_enough_gold),
        cmocka_unit_test(a_tool_may_be_carried_out_once_it_is_paid_for),
        cmocka_unit_test(a_bought_tool_goes_into_the_buyers_hands),
        cmocka_unit_test(up_buys_the_ware_in_hand_and_not_a_nearer_one),
        cmocka_unit_test(putting_a_ware_down_is_no_theft_even_on_the_threshold),
        cmocka_unit_test(stolen_gear_is_put_on),
        cmocka_unit_test(a_whip_or_a_blast_is_a_crime_and_a_stray_stone_is_not_and_calm_has_none),
        cmocka_unit_test(in_calm_a_ware_cannot_be_lifted),
        cmocka_unit_test(the_bailiff_warns_and_then_his_touch_takes_gear),
        cmocka_unit_test(the_bailiff_lobs_at_a_thief_whom_he_sees_and_digs_to_one_whom_he_does_not),
        cmocka_unit_test(a_theft_is_remembered_on_the_next_floor_and_forgotten_by_the_next_run),
        cmocka_unit_test(every_chapter_has_shops_with_a_broker_and_wares_that_stay_put),
        cmocka_unit_test(a_player_who_dies_as_they_ask_buys_nothing),
        cmocka_unit_test(a_ware_that_nobodys_blast_scatters_is_no_crime_and_still_has_to_be_bought),
        cmocka_unit_test(throwing_a_ware_out_of_the_shop_is_theft_however_soon_it_lands),
        cmocka_unit_test(a_bailiff_who_is_not_chasing_does_not_bite_a_player_who_falls_past_him),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
