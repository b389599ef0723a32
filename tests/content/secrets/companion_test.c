// Cages, the three companions, and what comes of rescuing apprentices.
#include "content/altars/altar.h"
#include "content/companions/companion.h"
#include "content/npcs/stray.h"
#include "game/sim/player/explorer.h"
#include "tests/content/secrets/hall.h"
#include "tests/support/invariants.h"
#include "tests/support/mash.h"

#define EACH_SPECIES(species)                                                                      \
    for (int(species) = COMPANION_MOLE; (species) < COMPANION_END; (species)++)

static Thing *adopt(int species) {
    companion_adopt(&scene, species, &player->mover.body);
    return scene_find(companion_kind(&scene));
}

static bool is_at_heel_of(const Player *leader) {
    if (scene_count(companion_kind(&scene)) != 1) {
        return false;
    }
    const Body *body = &scene_find(companion_kind(&scene))->body;
    return int_abs(body->x - leader->mover.body.x) <= 3 * TILE_SIZE &&
           int_abs(body->y - leader->mover.body.y) <= 2 * TILE_SIZE;
}

TEST(only_a_players_blow_opens_a_cage_and_its_captive_replaces_one_of_another_species) {
    EACH_SPECIES(species) {
        scene_draw(HALL);
        const ThingKind old = adopt(species)->kind;
        harm_thing(&scene, scene_add(THING_CAGE, START_X + 1, GROUND_Y), (Blow){.damage = 1});
        scene_hold(0, 60);
        assert_int_equal(companion_kind(&scene), old);
        scene_hold(INPUT_WHIP, WHIP_TICKS);
        assert_int_equal(scene_count(THING_CAGE) + scene_count(old), 0);
        assert_int_equal(scene_find(companion_kind(&scene))->health, COMPANION_HEALTH);
    }
}

TEST(about_a_quarter_of_floors_have_a_cage) {
    int cages = 0;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        start_calm(seed, 2 + (int)seed % 5, 1);
        cages += count_on_floor(THING_CAGE);
    }
    assert_in_range(cages, 8, 23);
}

TEST(each_keeps_up_over_lava_and_through_rock) {
    EACH_SPECIES(species) {
        scene_draw(
            "................#.......\n................#.......\n"
            ".1..............#.......\n######!!################\n########################\n");
        adopt(species);
        for (int x = 10; x < 24; x += 10) {
            stand_at(x, 2);
            scene_hold(0, 120);
            assert_true(is_at_heel_of(player));
        }
        assert_int_equal(companion_of(&scene)->wounds, 0);
    }
}

TEST(each_follows_through_an_exit_a_warp_and_its_leaders_death) {
    EACH_SPECIES(species) {
        start_calm(3, 4, 2);
        harm_thing(&scene, adopt(species), (Blow){.damage = 2});
        scene_next_floor();
        scene_hold(0, 2);
        assert_int_equal(companion_floors(&scene), 1);
        assert_int_equal(scene_find(companion_kind(&scene))->health, COMPANION_HEALTH - 1);
        Player *friend = &scene.players[1];
        friend->warp_x = scene.plan.exit_x;
        friend->warp_y = scene.plan.exit_y;
        harm_player(&scene, player, (Blow){.damage = DAMAGE_DEADLY, .pierces = true});
        scene_hold(0, 1);
        HOLD_UNTIL(0, is_at_heel_of(friend))
    }
}

TEST(a_whip_spares_it_without_friendly_fire_and_once_dead_it_stays_dead) {
    scene_draw(HALL);
    Thing *mole = adopt(COMPANION_MOLE);
    mole->body.x += TILE_SIZE;
    scene_hold(INPUT_WHIP, WHIP_TICKS);
    assert_int_equal(mole->health, COMPANION_HEALTH);
    scene.run.friendly_fire = true;
    scene_hold(0, 30);
    scene_hold(INPUT_WHIP, WHIP_TICKS);
    assert_int_equal(mole->health, COMPANION_HEALTH - 1);
    harm_thing(&scene, mole, (Blow){.damage = DAMAGE_BLAST, .pierces = true});
    scene_hold(0, 100);
    assert_int_equal(companion_kind(&scene), THING_NONE);
    assert_int_equal(scene_count(THING_MOLE), 0);
}

TEST(the_mole_fetches_near_treasure_through_rock_but_no_ware) {
    scene_draw("....#.#......\n....#.#......\n.1..#.#......\n#############\n#...#########\n"
               "#############\n");
    adopt(COMPANION_MOLE);
    scene_add(THING_GEM_LARGE, 5, 2);
    scene_add(THING_GEM_SMALL, 8, 2);
    scene_add(THING_GOLD, 2, 4)->for_sale = true;
    scene_hold(0, 5 * TICKS_PER_SECOND);
    assert_int_equal(player->gold, kind_rules(THING_GEM_LARGE).gold);
}

TEST(the_mole_brings_back_a_thrown_stone) {
    scene_draw(HALL);
    adopt(COMPANION_MOLE);
    const Thing *stone = give(THING_ROCK);
    scene_tap(INPUT_WHIP);
    HOLD_UNTIL(0, stone->body.x > tile_middle(START_X + 4))
    HOLD_UNTIL(0, stone->body.x == player->mover.body.x)
}

TEST(the_jackdaw_dazes_one_creature_of_a_pair_as_it_warns) {
    scene_draw(HALL);
    adopt(COMPANION_JACKDAW);
    const Thing *left = scene_add(THING_MORTAR_TOAD, START_X - 3, GROUND_Y);
    const Thing *right = scene_add(THING_MORTAR_TOAD, START_X + 3, GROUND_Y);
    HOLD_UNTIL(0, scene_events(EVENT_SPIT) > 0)
    scene_hold(0, 20);
    assert_int_equal(scene_events(EVENT_SPIT), 1);
    assert_int_equal((left->stun_ticks > 0) + (right->stun_ticks > 0), 1);
}

TEST(the_glow_worm_hauls_its_leader_back_from_spikes_or_lava_once_a_floor) {
    static const char *const pits[] = {
        ".1........\n####......\n####......\n####^^^^^^\n##########\n",
        ".1........\n####......\n####......\n####!!!!!!\n##########\n"};
    for (int i = 0; i < COUNT_OF(pits); i++) {
        scene_draw(pits[i]);
        adopt(COMPANION_GLOW_WORM);
        HOLD_UNTIL(MOVE_RIGHT, companion_of(&scene)->spent)
        scene_hold(0, 30);
        assert_int_equal(player->health, 4);
        assert_int_equal(player->mover.body.y, tile_start(1));
        HOLD_UNTIL(MOVE_RIGHT, player->status == PLAYER_DEAD)
    }
    start_calm(1, 1, 1);
    adopt(COMPANION_GLOW_WORM);
    companion_of(&scene)->spent = true;
    scene_next_floor();
    assert_false(companion_of(&scene)->spent);
}

TEST(random_play_breaks_no_rule_and_never_makes_two) {
    Rng rng = {1};
    Input inputs[MAX_PLAYERS] = {0};
    for (uint32_t seed = 1; seed <= 18; seed++) {
        scene_generate(
            (RunSetup){.seed = seed, .floor = (uint16_t)seed, .player_count = 2, .assist = true});
        const ThingKind kind = adopt(COMPANION_MOLE + (int)seed % 3)->kind;
        give_to(&scene.players[1], THING_OWL_EGG);
        altars_of(&scene)->grudge = 1;
        for (int tick = 0; tick < 2000; tick++) {
            mash(&rng, inputs);
            scene_step(inputs);
            if (scene.phase == PHASE_PLAYING) {
                invariants_check();
                assert_true(count_on_floor(kind) <= 1);
            }
        }
    }
}

TEST(every_third_rescue_earns_gear_for_all_unless_an_altar_has_had_an_apprentice) {
    for (int betrayed = 0; betrayed < 2; betrayed++) {
        start_calm(1, 1, 2);
        altars_of(&scene)->flags = betrayed ? ALTAR_TOOK_APPRENTICE : 0;
        for (int rescues = 1; rescues <= 6; rescues++) {
            give(THING_STRAY);
            scene_next_floor();
            assert_int_equal(strays_rescued(&scene), rescues);
            assert_int_equal(__builtin_popcountll(scene.players[1].worn.gear),
                             betrayed ? 0 : rescues / 3);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            only_a_players_blow_opens_a_cage_and_its_captive_replaces_one_of_another_species),
        cmocka_unit_test(about_a_quarter_of_floors_have_a_cage),
        cmocka_unit_test(each_keeps_up_over_lava_and_through_rock),
        cmocka_unit_test(each_follows_through_an_exit_a_warp_and_its_leaders_death),
        cmocka_unit_test(a_whip_spares_it_without_friendly_fire_and_once_dead_it_stays_dead),
        cmocka_unit_test(the_mole_fetches_near_treasure_through_rock_but_no_ware),
        cmocka_unit_test(the_mole_brings_back_a_thrown_stone),
        cmocka_unit_test(the_jackdaw_dazes_one_creature_of_a_pair_as_it_warns),
        cmocka_unit_test(the_glow_worm_hauls_its_leader_back_from_spikes_or_lava_once_a_floor),
        cmocka_unit_test(random_play_breaks_no_rule_and_never_makes_two),
        cmocka_unit_test(
            every_third_rescue_earns_gear_for_all_unless_an_altar_has_had_an_apprentice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
