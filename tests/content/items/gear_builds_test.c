// Worn gear that feeds on gold, time, stomps, fuses, ropes, chains and shops: each piece alone, and
// then with something else.
#include "content/items/bomb.h"
#include "game/sim/floor/clock.h"
#include "tests/content/items/workshop.h"

static void bite(void) {
    player->shield_ticks = 0;
    harm_player(&scene, player, (Blow){.damage = 1, .cause = CAUSE_THING + THING_GRUB});
}

TEST(the_purse_pays_half_for_a_bite_but_not_for_a_fall_or_when_it_is_light) {
    wearing(field, THING_MISERS_PURSE);
    player->gold = 6000;
    harm_player(&scene, player, (Blow){.damage = 1, .cause = CAUSE_FALL, .pierces = true});
    assert_int_equal(player->health, 3);
    bite();
    assert_int_equal(player->health, 3);
    assert_int_equal(player->gold, 3000);
    bite();
    assert_int_equal(player->health, 2);
}

TEST(a_lodestone_fetches_what_the_purse_spills_but_the_purse_still_runs_out) {
    wearing(field, THING_MISERS_PURSE);
    worn_put_on(player, THING_LODESTONE);
    player->gold = 8000;
    static const uint32_t left[] = {5500, 4250, 3625, 3625};
    for (int i = 0; i < COUNT_OF(left); i++) {
        bite();
        scene_hold(0, 90);
        assert_int_equal(player->gold, left[i]);
    }
    assert_int_equal(player->health, 3);
}

TEST(a_bailiff_who_is_paid_from_the_purse_takes_no_gear) {
    wearing(field, THING_MISERS_PURSE);
    player->gold = 8000;
    scene_add(THING_BAILIFF, 5, GROUND_Y);
    HOLD_UNTIL(0, player->gold < 8000)
    assert_int_equal(player->health, 4);
    assert_true(worn_has(player, THING_MISERS_PURSE));
}

TEST(the_knuckle_doubles_the_whip_deepens_bites_and_lights_kegs) {
    for (int worn = 0; worn < 2; worn++) {
        wearing(field, worn ? THING_GLASS_KNUCKLE : THING_NONE);
        add_stunned(THING_HOPPER, 3, GROUND_Y);
        const Thing *keg = scene_add(THING_POWDER_KEG, 3, GROUND_Y);
        scene_hold(INPUT_WHIP, WHIP_TICKS / 2);
        assert_int_equal(scene_count(THING_HOPPER), !worn);
        assert_int_equal(keg->timer > 0, worn);
        bite();
        assert_int_equal(player->health, 3 - worn);
    }
}

TEST(the_purse_covers_the_knuckles_deeper_wound_at_no_extra_cost) {
    wearing(field, THING_GLASS_KNUCKLE);
    worn_put_on(player, THING_MISERS_PURSE);
    player->gold = 8000;
    bite();
    assert_int_equal(player->health, 4);
    assert_int_equal(player->gold, 4000);
}

static void stomp_in_mid_air(ThingKind kind) {
    HOLD_UNTIL(0, body->vy > FIXED(2))
    const int stomps = scene_events(EVENT_STOMP);
    things_add(&scene.things, kind, body->x, body->y + FIXED(kind_rules(kind).size_px.height + 1));
    HOLD_UNTIL(0, scene_events(EVENT_STOMP) > stomps)
}

TEST(the_bells_pay_double_for_each_kill_in_a_row_and_start_again_on_landing) {
    wearing(field, THING_MORRIS_BELLS);
    hoist(7);
    for (int i = 0; i < 3; i++) {
        stomp_in_mid_air(THING_GRUB);
    }
    assert_int_equal(player->gold, 200 + 400 + 800);
    HOLD_UNTIL(0, body->grounded)
    scene_hold(0, 1);
    hoist(7);
    stomp_in_mid_air(THING_GRUB);
    stomp_in_mid_air(THING_HOARBACK); // which survives
    assert_int_equal(player->gold, 1400 + 200);
}

TEST(neither_the_bells_nor_the_domino_pay_for_what_can_come_back) {
    wearing(field, THING_MORRIS_BELLS);
    worn_put_on(player, THING_DOMINO);
    hoist(7);
    stomp_in_mid_air(THING_KNUCKLEJACK);
    assert_int_equal(scene_count(THING_KNUCKLEJACK), 0);
    assert_int_equal(player->gold, 0);
    harm_thing(&scene, scene_add(THING_KNUCKLEJACK, 9, GROUND_Y),
               (Blow){.damage = 2, .pierces = true, .blame = 1 + BLAME_LINK});
    assert_int_equal(scene_count(THING_KNUCKLEJACK) + scene_count(THING_GEM_SMALL), 0);
}

TEST(the_bells_give_back_a_spent_cloud) {
    for (int worn = 0; worn < 2; worn++) {
        wearing(field, worn ? THING_MORRIS_BELLS : THING_NONE);
        worn_put_on(player, THING_CLOUD_FLASK);
        hoist(6);
        scene_hold(0, 10);
        scene_tap(MOVE_JUMP);
        stomp_in_mid_air(THING_GRUB);
        scene_tap(MOVE_JUMP);
        assert_int_equal(scene_events(EVENT_LEAP), 1 + worn);
    }
}

TEST(the_domino_pays_its_wearer_by_the_length_of_the_chain) {
    static const ThingKind prizes[] = {THING_NONE, THING_GEM_SMALL, THING_BOMB_BAG, THING_HEART};
    for (int links = 0; links < COUNT_OF(prizes); links++) {
        for (int killer = 1; killer <= 2; killer++) {
            wearing("..........\n12........\n", THING_DOMINO);
            harm_thing(&scene, scene_add(THING_GRUB, 7, 1),
                       (Blow){.damage = 1, .blame = (Blame)(killer + links * BLAME_LINK)});
            for (int i = 1; i < COUNT_OF(prizes); i++) {
                assert_int_equal(scene_count(prizes[i]), killer == 1 && i == links);
            }
        }
    }
}

TEST(a_keg_lit_by_the_ember_grip_earns_the_dominos_gem) {
    wearing(field, THING_DOMINO);
    worn_put_on(player, THING_EMBER_LASH);
    const Thing *keg = scene_add(THING_POWDER_KEG, 3, GROUND_Y);
    scene_hold(INPUT_WHIP, WHIP_TICKS);
    HOLD_UNTIL(MOVE_LEFT, keg->timer == 2)
    add_stunned(THING_GRUB, tile_containing(keg->body.x) + 1, GROUND_Y);
    scene_hold(0, 4);
    assert_int_equal(scene_count(THING_GEM_SMALL), 1);
}

TEST(the_slow_match_shortens_a_fuse_but_holds_it_in_silence_until_the_button_is_let_go) {
    wearing(field, THING_SLOW_MATCH);
    scene_tap(INPUT_BOMB);
    HOLD_UNTIL(0, scene_events(EVENT_BLAST) == 1)
    assert_in_range(scene.floor_ticks, 70, 80);

    wearing(field, THING_SLOW_MATCH);
    scene_hold(INPUT_BOMB, BOMB_FUSE_TICKS);
    const int flashes = scene_events(EVENT_FUSE);
    scene_hold(INPUT_BOMB, 3 * BOMB_FUSE_TICKS);
    assert_int_equal(scene_events(EVENT_BLAST), 0);
    assert_int_equal(scene_events(EVENT_FUSE), flashes);
    scene_hold(0, 13);
    assert_int_equal(scene_events(EVENT_BLAST), 1);
}

TEST(the_slow_match_holds_a_powder_mouse_but_not_a_fuse_that_somebody_else_lit) {
    wearing(field, THING_SLOW_MATCH);
    player->bombs = 0;
    give(THING_POWDER_MOUSE);
    use(0);
    scene_add(THING_BOMB, 12, 2)->timer = 20;
    scene_hold(INPUT_BOMB, 400);
    assert_int_equal(scene_count(THING_BOMB), 0);
    assert_true(scene_find(THING_POWDER_MOUSE)->body.x > tile_start(26));
    scene_hold(0, 13);
    assert_int_equal(scene_count(THING_POWDER_MOUSE), 0);
}

static void hang_rope(int x, int y, int tiles) {
    scene_add(THING_ROPE, x, y)->phase = (uint8_t)tiles;
}

TEST(a_limed_rope_stuns_a_creature_but_not_a_bailiff) {
    for (int worn = 0; worn < 2; worn++) {
        wearing(field, worn ? THING_BIRDLIME : THING_NONE);
        hang_rope(15, GROUND_Y - 3, 4);
        const Thing *grub = scene_add(THING_GRUB, 15, GROUND_Y);
        const Thing *bailiff = scene_add(THING_BAILIFF, 15, GROUND_Y);
        scene_hold(0, 4);
        assert_int_equal(grub->stun_ticks > 100, worn);
        assert_int_equal(bailiff->stun_ticks, 0);
    }
}

TEST(a_limed_rope_drops_a_moth_on_spikes_and_the_domino_pays_for_it) {
    wearing("..............\n..............\n..............\n..............\n1...........^.\n",
            THING_BIRDLIME);
    worn_put_on(player, THING_DOMINO);
    hang_rope(12, 0, 3);
    scene_add(THING_MOTH, 12, 1);
    scene_hold(0, 60);
    assert_int_equal(scene_count(THING_MOTH), 0);
    assert_int_equal(scene_count(THING_GEM_SMALL), 1);
}

TEST(the_watch_hurries_the_clock_but_skips_no_toll) {
    wearing(field, THING_FAST_WATCH);
    start_clock(60);
    scene_hold(0, 10 * TICKS_PER_SECOND);
    assert_int_equal(scene.clock.ticks_left, 45 * TICKS_PER_SECOND);
    while (scene.clock.ticks_left > 1) {
        scene_hold(0, 1);
    }
    assert_int_equal(scene_events(EVENT_TOLL), 3);
}

TEST(the_exit_pays_the_watch_once_and_the_hourglass_spends_that_money) {
    for (uint32_t turned = 0; turned < 2; turned++) {
        wearing("....\n1X..\n", THING_FAST_WATCH);
        give(THING_HOURGLASS);
        start_clock(101);
        scene_tap(turned ? INPUT_WHIP : 0);
        HOLD_UNTIL(MOVE_RIGHT | MOVE_UP, scene.phase == PHASE_LEAVING)
        assert_int_equal(player->gold, turned ? 1800 : 2500);
    }
}

static void stand_at_counter(ThingKind worn) {
    wearing(field, worn);
    make_shop_at(2, GROUND_Y);
    scene_add(THING_BROKER, 4, GROUND_Y);
}

static Thing *put_down(Thing *thing) {
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    return thing;
}

TEST(the_licence_sells_a_tool_for_half_and_it_can_be_bought_back) {
    for (uint32_t worn = 0; worn < 2; worn++) {
        stand_at_counter(worn ? THING_PEDLARS_LICENCE : THING_NONE);
        const Thing *pick = put_down(give(THING_PICK));
        assert_int_equal(player->gold, worn * 3500);
        assert_int_equal(pick->for_sale, worn);
    }
    scene_hold(0, 30);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(player->gold, 3500); // a ware is not sold twice
    player->gold = 7000;
    scene_tap(MOVE_UP);
    assert_int_equal(player->gold, 0);
    assert_int_equal(scene_find(THING_PICK)->holder, 1);
    assert_false(shops_of(&scene)->outlawed);
}

TEST(a_keeper_buys_idols_bodies_and_a_sacks_catch_but_not_the_apprentice_or_from_afar) {
    stand_at_counter(THING_PEDLARS_LICENCE);
    put_down(give(THING_STRAY));
    assert_int_equal(player->gold, 0);
    put_down(give(THING_IDOL));
    assert_int_equal(player->gold, 7500);
    remains_of(give(THING_BODY))->of = THING_HOPPER;
    put_down(NULL);
    assert_int_equal(player->gold, 7900);
    Thing *sack = give(THING_SACK);
    container_of(sack)->contents = THING_HOPPER;
    put_down(sack);
    assert_int_equal(player->gold, 9500);
    assert_false(sack->for_sale);
    assert_int_equal(container_of(sack)->contents, THING_NONE);
    body->x = tile_middle(9);
    assert_false(put_down(give(THING_PICK))->for_sale);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_purse_pays_half_for_a_bite_but_not_for_a_fall_or_when_it_is_light),
        cmocka_unit_test(a_lodestone_fetches_what_the_purse_spills_but_the_purse_still_runs_out),
        cmocka_unit_test(a_bailiff_who_is_paid_from_the_purse_takes_no_gear),
        cmocka_unit_test(the_knuckle_doubles_the_whip_deepens_bites_and_lights_kegs),
        cmocka_unit_test(the_purse_covers_the_knuckles_deeper_wound_at_no_extra_cost),
        cmocka_unit_test(the_bells_pay_double_for_each_kill_in_a_row_and_start_again_on_landing),
        cmocka_unit_test(neither_the_bells_nor_the_domino_pay_for_what_can_come_back),
        cmocka_unit_test(the_bells_give_back_a_spent_cloud),
        cmocka_unit_test(the_domino_pays_its_wearer_by_the_length_of_the_chain),
        cmocka_unit_test(a_keg_lit_by_the_ember_grip_earns_the_dominos_gem),
        cmocka_unit_test(
            the_slow_match_shortens_a_fuse_but_holds_it_in_silence_until_the_button_is_let_go),
        cmocka_unit_test(the_slow_match_holds_a_powder_mouse_but_not_a_fuse_that_somebody_else_lit),
        cmocka_unit_test(a_limed_rope_stuns_a_creature_but_not_a_bailiff),
        cmocka_unit_test(a_limed_rope_drops_a_moth_on_spikes_and_the_domino_pays_for_it),
        cmocka_unit_test(the_watch_hurries_the_clock_but_skips_no_toll),
        cmocka_unit_test(the_exit_pays_the_watch_once_and_the_hourglass_spends_that_money),
        cmocka_unit_test(the_licence_sells_a_tool_for_half_and_it_can_be_bought_back),
        cmocka_unit_test(
            a_keeper_buys_idols_bodies_and_a_sacks_catch_but_not_the_apprentice_or_from_afar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
