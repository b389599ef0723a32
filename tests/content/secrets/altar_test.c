// The Glutton: what it takes, what it gives, and what it does when it is wronged.
#include "content/altars/altar.h"
#include "content/companions/companion.h"
#include "game/sim/floor/dig.h"
#include "tests/content/secrets/hall.h"

#define PLEA_TICKS 50
enum { ALTAR_X = 12 };

static Thing *set_altar(void) {
    scene_draw(HALL);
    return scene_add(THING_GLUTTON, ALTAR_X, GROUND_Y);
}

static void drop_body(ThingKind of) {
    remains_of(scene_add(THING_BODY, ALTAR_X, GROUND_Y - 1))->of = of;
    scene_hold(0, 30);
}

static void plead(void) {
    stand_at(ALTAR_X, GROUND_Y);
    scene_hold(MOVE_UP, PLEA_TICKS);
    scene_hold(0, 1);
}

static void bomb_altar(void) {
    scene_add_blamed(THING_BOMB, ALTAR_X, GROUND_Y - 1);
    scene_hold(0, 3);
}

TEST(it_eats_bodies_and_the_dazed_and_pays_more_for_the_tough_and_the_living) {
    set_altar();
    drop_body(THING_GRUB);
    assert_int_equal(scene_count(THING_BODY), 0);
    assert_int_equal(altar_favour(&scene), 1);
    drop_body(THING_BAILIFF);
    assert_int_equal(altar_favour(&scene), 3);
    Thing *toad = scene_add(THING_MORTAR_TOAD, ALTAR_X, GROUND_Y);
    scene_hold(0, 4);
    assert_int_equal(scene_count(THING_MORTAR_TOAD), 1);
    toad->stun_ticks = 60;
    scene_hold(0, 4);
    assert_int_equal(scene_count(THING_MORTAR_TOAD), 0);
    assert_int_equal(altar_favour(&scene), 6);
}

TEST(it_takes_gold_only_from_one_who_pleads_and_can_pay) {
    set_altar();
    player->gold = 2 * ALTAR_GOLD - 1;
    stand_at(ALTAR_X, GROUND_Y);
    scene_hold(0, 100);
    scene_hold(MOVE_UP, 20);
    scene_hold(0, 1);
    assert_int_equal(altar_favour(&scene), 0);
    plead();
    plead();
    assert_int_equal(player->gold, ALTAR_GOLD - 1);
    assert_int_equal(altar_favour(&scene), 2);
}

TEST(once_full_it_takes_only_what_is_prized) {
    set_altar();
    for (int i = 0; i <= ALTAR_HELPINGS; i++) {
        drop_body(THING_GRUB);
    }
    player->gold = ALTAR_GOLD;
    plead();
    assert_int_equal(player->gold, ALTAR_GOLD);
    assert_int_equal(scene_count(THING_BODY), 1);
    assert_int_equal(altar_favour(&scene), ALTAR_HELPINGS);
    give(THING_IDOL);
    plead();
    assert_int_equal(altar_favour(&scene), ALTAR_HELPINGS + 8);
}

TEST(it_takes_the_apprentice_if_she_is_put_there_but_not_if_she_falls_there) {
    set_altar();
    scene_add(THING_STRAY, ALTAR_X, GROUND_Y - 2);
    scene_hold(0, 60);
    assert_false(altar_has_taken_apprentice(&scene));
    stand_at(ALTAR_X, GROUND_Y);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(0, 10);
    assert_int_equal(scene_count(THING_STRAY), 1);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(0, 4);
    assert_int_equal(scene_count(THING_STRAY), 0);
    assert_true(altar_has_taken_apprentice(&scene));
    assert_int_equal(altar_favour(&scene), 10);
}

TEST(a_companion_may_walk_past_it_and_is_gone_for_good_once_offered) {
    set_altar();
    companion_adopt(&scene, COMPANION_MOLE, &player->mover.body);
    scene_hold(MOVE_RIGHT, 120);
    assert_int_equal(altar_favour(&scene), 0);
    hands_catch(&scene, player, scene_find(THING_MOLE));
    plead();
    scene_hold(0, 100);
    assert_int_equal(altar_favour(&scene), 8);
    assert_int_equal(scene_count(THING_MOLE), 0);
}

TEST(it_takes_the_egg_only_from_the_hands) {
    set_altar();
    stand_at(ALTAR_X, GROUND_Y);
    give(THING_OWL_EGG);
    scene_hold(0, 2);
    assert_int_equal(player->reading, THING_GLUTTON_DROOLING);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(0, 30);
    assert_int_equal(altar_favour(&scene), 0);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    plead();
    assert_int_equal(altar_favour(&scene), 60);
}

TEST(each_gift_comes_once_when_its_favour_is_reached) {
    set_altar();
    const Player before = *player;
    for (int gift = 0; gift <= GIFT_COUNT; gift++) {
        stand_at(START_X, GROUND_Y);
        altars_of(&scene)->favour = (uint8_t)(altar_favour_for(gift) - 1);
        scene_hold(0, 60);
        assert_int_equal(altars_of(&scene)->gifts, gift);
        altars_of(&scene)->favour++;
        scene_hold(0, 90);
        scene_hold(MOVE_RIGHT, 120);
        assert_true(player->bombs > before.bombs && player->ropes > before.ropes);
        assert_int_equal(__builtin_popcountll(player->worn.gear), gift >= GIFT_GEAR);
        assert_int_equal(player->health > before.health, gift >= GIFT_HEALTH);
    }
    assert_int_equal(player->health, before.health + 3);
}

static int health_from_eating(void) {
    const int before = player->health;
    if (!player->held) {
        give(THING_BODY);
    }
    scene_hold(MOVE_UP, 40);
    scene_hold(0, 1);
    return player->health - before;
}

TEST(its_stomach_turns_one_body_a_floor_into_health_unless_it_is_wronged) {
    start_calm(1, 1, 1);
    assert_int_equal(health_from_eating(), 0);
    altars_of(&scene)->gifts = GIFT_COUNT;
    assert_int_equal(health_from_eating(), 1);
    assert_int_equal(health_from_eating(), 0);
    scene_next_floor();
    altars_of(&scene)->grudge = 1;
    assert_int_equal(health_from_eating(), 0);
    altars_of(&scene)->grudge = 0;
    assert_int_equal(health_from_eating(), 1);
}

TEST(a_players_blast_or_pick_wrongs_it_once_and_nothing_else_does) {
    set_altar();
    stand_at(ALTAR_X - 1, GROUND_Y);
    scene_hold(INPUT_WHIP, WHIP_TICKS);
    stand_at(START_X, GROUND_Y);
    scene_add(THING_BOMB, ALTAR_X, GROUND_Y);
    scene_hold(0, 30);
    assert_false(altar_is_angry(&scene));
    bomb_altar();
    scene_hold(0, 60);
    assert_int_equal(altars_of(&scene)->grudge, ALTAR_GRUDGE);
    assert_int_equal(scene_count(THING_GLUTTON_TEETH), 2);

    set_altar();
    stand_at(ALTAR_X - 1, GROUND_Y);
    give(THING_PICK);
    scene_hold(INPUT_WHIP, 40);
    assert_true(altar_is_angry(&scene));
}

TEST(digging_out_its_footing_wrongs_it) {
    set_altar();
    scene_hold(0, 10);
    dig_tile(&scene, ALTAR_X, GROUND_Y + 1, 1);
    scene_hold(0, 30);
    assert_true(altar_is_angry(&scene));
}

TEST(offerings_pay_off_a_grudge_before_they_earn_anything) {
    set_altar();
    *altars_of(&scene) = (Altars){.favour = 6, .grudge = ALTAR_GRUDGE + 1};
    give(THING_IDOL);
    plead();
    scene_hold(0, 60);
    assert_true(altar_is_angry(&scene));
    assert_int_equal(altars_of(&scene)->gifts, 0);
    give(THING_IDOL);
    plead();
    scene_hold(0, 60);
    assert_int_equal(altar_favour(&scene), 6 + 7);
    assert_int_equal(altars_of(&scene)->gifts, 1);
}

TEST(the_teeth_warn_before_they_bite_once_and_a_body_will_do_instead) {
    for (int bait = 0; bait < 2; bait++) {
        scene_draw(HALL);
        teeth_release(&scene, tile_middle(ALTAR_X), tile_start(GROUND_Y + 1));
        HOLD_UNTIL(0, scene_events(EVENT_RATTLE) > 0)
        if (bait) {
            scene_add(THING_BODY, START_X + 1, GROUND_Y);
        }
        scene_hold(0, 30);
        assert_int_equal(player->health, 4);
        HOLD_UNTIL(0, scene_count(THING_GLUTTON_TEETH) == 0)
        assert_int_equal(player->health, bait ? 4 : 3);
        assert_int_equal(player->cause, bait ? CAUSE_NONE : CAUSE_THING + THING_GLUTTON_TEETH);
    }
}

TEST(a_grudge_brings_teeth_on_a_later_floor_but_not_in_calm) {
    for (int calm = 0; calm < 2; calm++) {
        scene_generate((RunSetup){.seed = 1, .floor = 1, .player_count = 1, .calm = calm});
        altars_of(&scene)->grudge = 1;
        scene_next_floor();
        scene.floor_ticks = TEETH_DUE_TICKS - 2;
        scene_hold(0, 1);
        assert_int_equal(scene_count(THING_GLUTTON_TEETH), 0);
        scene_hold(0, 1);
        assert_int_equal(scene_count(THING_GLUTTON_TEETH), !calm);
    }
}

TEST(about_half_the_floors_have_one_and_all_do_while_there_is_a_grudge) {
    int usual = 0;
    for (uint32_t seed = 1; seed <= 30; seed++) {
        start_calm(seed, 1, 1);
        assert_int_equal(count_on_floor(THING_GLUTTON), 0);
        scene_next_floor();
        usual += count_on_floor(THING_GLUTTON);
        altars_of(&scene)->grudge = 1;
        scene_next_floor();
        assert_int_equal(count_on_floor(THING_GLUTTON), 1);
    }
    assert_in_range(usual, 9, 21);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_eats_bodies_and_the_dazed_and_pays_more_for_the_tough_and_the_living),
        cmocka_unit_test(it_takes_gold_only_from_one_who_pleads_and_can_pay),
        cmocka_unit_test(once_full_it_takes_only_what_is_prized),
        cmocka_unit_test(it_takes_the_apprentice_if_she_is_put_there_but_not_if_she_falls_there),
        cmocka_unit_test(a_companion_may_walk_past_it_and_is_gone_for_good_once_offered),
        cmocka_unit_test(it_takes_the_egg_only_from_the_hands),
        cmocka_unit_test(each_gift_comes_once_when_its_favour_is_reached),
        cmocka_unit_test(its_stomach_turns_one_body_a_floor_into_health_unless_it_is_wronged),
        cmocka_unit_test(a_players_blast_or_pick_wrongs_it_once_and_nothing_else_does),
        cmocka_unit_test(digging_out_its_footing_wrongs_it),
        cmocka_unit_test(offerings_pay_off_a_grudge_before_they_earn_anything),
        cmocka_unit_test(the_teeth_warn_before_they_bite_once_and_a_body_will_do_instead),
        cmocka_unit_test(a_grudge_brings_teeth_on_a_later_floor_but_not_in_calm),
        cmocka_unit_test(about_half_the_floors_have_one_and_all_do_while_there_is_a_grudge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
