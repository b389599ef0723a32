// The rules that cut across every kind, checked on every kind that they apply to.
#include "content.h"
#include "content/items/bomb.h"
#include "game/sim/player/ghost.h"
#include "game/sim/strings.h"
#include "game/sim/things/motion.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const first = &scene.players[0];
static Player *const second = &scene.players[1];

// The player is walled off, and out of everything's sight.
static const char *const laboratory = "########################################\n"
                                      "#.#....................#....#....#....##\n"
                                      "#.#....................#....#....#....##\n"
                                      "#.#....................#....#....#....##\n"
                                      "#.#....................#....#....#....##\n"
                                      "#.#....................#~~~~#!!!!#....##\n"
                                      "#1#....................#~~~~#!!!!#^^^^##\n"
                                      "########################################\n";
enum { DRY_X = 20, WATER_X = 25, LAVA_X = 30, SPIKES_X = 35, GROUND_Y = 6 };

// A small thing that can be hurt, and has no reactions of its own to get in the way.
static bool is_ordinary(ThingKind kind) {
    const KindRules rules = kind_rules(kind);
    return rules.health > 0 && rules.size_px.width / 2 <= 8 && rules.size_px.height <= TILE_PX &&
           !rules.on_blow &&
           !(rules.traits & (TRAIT_FIXED | TRAIT_ANCHORED | TRAIT_PHASES | TRAIT_SHOT));
}

// Its behaviour is held off, so that only the shared rules act.
static ThingId specimen(ThingKind kind, int x, int y) {
    scene_draw(laboratory);
    scene.enemies_frozen = true;
    Thing *thing = scene_add(kind, x, y);
    thing->stun_ticks = thing_has(thing, TRAIT_LIVING) ? 100 : 0;
    return things_id(&scene.things, thing);
}

static int damage_to(ThingId id, ThingKind kind) {
    const Thing *thing = things_find(&scene.things, id);
    return kind_rules(kind).health - (thing ? thing->health : 0);
}

#define EACH_ORDINARY(kind)                                                                        \
    for (ThingKind kind = 1; (kind) < (ThingKind)kind_count; (kind)++)                             \
        if (is_ordinary(kind))

TEST(a_blast_hurts_everything_alike) {
    EACH_ORDINARY(kind) {
        const ThingId id = specimen(kind, DRY_X, GROUND_Y);
        scene_add(THING_BOMB, DRY_X - 1, GROUND_Y);
        scene_hold(0, 1);
        assert_int_equal(damage_to(id, kind), int_min(10, kind_rules(kind).health));
    }
}

TEST(a_thrown_stone_hurts_everything_alike) {
    EACH_ORDINARY(kind) {
        const ThingId id = specimen(kind, DRY_X, GROUND_Y);
        body_launch(&scene_add(THING_ROCK, DRY_X - 1, GROUND_Y)->body, FIXED(6), -FIXED(1));
        scene_hold(0, 4);
        assert_true(damage_to(id, kind) >= 1);
    }
}

TEST(lava_and_fire_harm_all_but_the_fireproof_and_water_saves_all_but_the_fiery) {
    const Blow flame = {.cause = CAUSE_FIRE, .ignites = true};
    EACH_ORDINARY(kind) {
        const unsigned traits = kind_traits(kind);
        const bool proof = traits & (TRAIT_FIREPROOF | TRAIT_FIERY);
        ThingId id = specimen(kind, LAVA_X, GROUND_Y);
        scene_hold(0, 2);
        assert_int_equal(damage_to(id, kind), proof ? 0 : kind_rules(kind).health);

        id = specimen(kind, DRY_X, GROUND_Y);
        harm_thing(&scene, things_find(&scene.things, id), flame);
        scene_hold(0, BURN_TICKS / 2);
        assert_int_equal(damage_to(id, kind), !proof);

        id = specimen(kind, WATER_X, GROUND_Y);
        things_find(&scene.things, id)->burn_ticks = proof ? 0 : BURN_TICKS;
        scene_hold(0, BURN_TICKS / 2);
        assert_int_equal(damage_to(id, kind), traits & TRAIT_FIERY ? kind_rules(kind).health : 0);
    }
}

TEST(spikes_kill_whatever_lives_and_crushers_destroy_everything) {
    EACH_ORDINARY(kind) {
        ThingId id = specimen(kind, SPIKES_X, 2);
        scene_hold(0, 40);
        assert_true(!(kind_traits(kind) & TRAIT_LIVING) || !things_find(&scene.things, id));

        id = specimen(kind, DRY_X, GROUND_Y);
        scene.plan.lifts[scene.plan.lift_count++] =
            (Lift){.x = DRY_X - 1, .y = 0, .travel_y = 6, .width = 3, .kind = LIFT_CRUSHER};
        scene.floor_ticks = 175; // just before it slams
        scene_hold(0, 80);
        assert_null(things_find(&scene.things, id));
    }
}

TEST(every_kind_fits_its_traits_and_has_its_words) {
    for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
        const KindRules rules = kind_rules(kind);
        const Strings words = kind_text(kind);
        assert_true(words.name[0] != '\0');
        assert_true(rules.damage == 0 || words.epitaph[0] != '\0');
        assert_true(!kind_spawns(kind).where ||
                    (kind_spawns(kind).weight > 0 && rules.size_px.width / 2 <= 8 &&
                     rules.size_px.height <= 16));
        assert_true(!(rules.traits & TRAIT_ROAMS) || (rules.traits & (TRAIT_PHASES | TRAIT_FIXED)));
    }
}

TEST(fire_spreads_to_a_player_and_burns_out) {
    scene_draw("....\n.1..\n");
    scene_add(THING_CRATE, 1, 1)->burn_ticks = BURN_TICKS;
    scene_hold(0, 4 * BURN_TICKS);
    assert_int_equal(first->health, 2);
    assert_int_equal(first->cause, CAUSE_FIRE);
    assert_int_equal(first->burn_ticks, 0);
}

static const char *const pair =
    "................\n................\n................\n.12.............\n";

static void both_hold(Input one, Input two, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        scene_step((const Input[MAX_PLAYERS]){one, two});
    }
}

TEST(whips_and_stones_hurt_friends_only_with_friendly_fire_and_bombs_always) {
    for (int friendly_fire = 0; friendly_fire < 2; friendly_fire++) {
        for (int weapon = 0; weapon < 3; weapon++) {
            scene_draw(pair);
            scene.run.friendly_fire = friendly_fire;
            if (weapon == 1) {
                scene_add(THING_ROCK, 1, 3);
                scene_tap(MOVE_DOWN | INPUT_WHIP);
            }
            scene_tap(weapon == 2 ? MOVE_DOWN | INPUT_BOMB : INPUT_WHIP);
            scene_hold(0, BOMB_FUSE_TICKS + 5);
            assert_int_equal(second->health < 4, friendly_fire || weapon == 2);
        }
    }
}

TEST(a_friend_or_their_body_can_be_carried_and_thrown_and_a_friend_can_jump_free) {
    for (int dead = 0; dead < 2; dead++) {
        scene_draw(pair);
        harm_player(&scene, second, (Blow){.damage = dead * DAMAGE_DEADLY});
        scene_hold(MOVE_RIGHT, 4);
        scene_tap(MOVE_DOWN | INPUT_WHIP);
        scene_hold(MOVE_RIGHT, 20);
        scene_hold(0, 10);
        assert_int_equal(second->mover.body.x, first->mover.body.x);
        scene_tap(INPUT_WHIP);
        scene_hold(0, 60);
        assert_true(second->mover.body.x > first->mover.body.x + 3 * TILE_SIZE);
    }
    scene_draw(pair);
    scene_hold(MOVE_RIGHT, 4);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    assert_int_equal(second->carrier, 1);
    both_hold(0, MOVE_JUMP, 2);
    assert_int_equal(second->carrier, 0);
    assert_true(second->mover.body.vy < 0);
}

TEST(a_stunned_creature_is_harmless_can_be_thrown_at_another_and_comes_round) {
    scene_draw("..............\n..............\n..............\n1.............\n");
    Thing *hopper = scene_add(THING_HOPPER, 0, 3);
    hopper->stun_ticks = 200;
    scene_add(THING_GRUB, 5, 3);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_tap(INPUT_WHIP);
    scene_hold(0, 60);
    assert_int_equal(scene_count(THING_GRUB), 0);
    assert_int_equal(first->health, 4);
    scene_hold(0, 200);
    assert_true(scene_events(EVENT_LEAP) > 0);
}

TEST(a_ghost_stays_near_the_living_and_its_gust_stuns_without_killing) {
    scene_draw(pair);
    both_hold(MOVE_DOWN, 0, 1);
    harm_player(&scene, second, (Blow){.damage = DAMAGE_DEADLY});
    both_hold(0, 0, GHOST_RISE_TICKS);
    both_hold(0, MOVE_RIGHT, 200);
    assert_int_equal(second->ghost.x - first->mover.body.x, 7 * TILE_SIZE);
    const Thing *grub = scene_add(THING_GRUB, 8, 3);
    both_hold(0, INPUT_WHIP, 1);
    assert_int_equal(grub->kind, THING_GRUB);
    assert_true(grub->stun_ticks > 60);
}

TEST(a_ghost_gives_up_on_an_idle_party_with_a_button_that_does_not_fly_it) {
    scene_draw(pair);
    both_hold(MOVE_DOWN, 0, 1);
    harm_player(&scene, second, (Blow){.damage = DAMAGE_DEADLY});
    both_hold(0, 0, GHOST_RISE_TICKS);
    const Fixed height = second->ghost.y;
    both_hold(0, MOVE_JUMP, 10);
    assert_int_equal(second->ghost.y, height);
    both_hold(0, MOVE_UP, IDLE_TICKS);
    assert_true(second->ghost.y < height);
    assert_int_equal(scene.phase, PHASE_PLAYING);
    both_hold(0, MOVE_JUMP, GIVE_UP_TICKS);
    assert_int_equal(scene.phase, PHASE_LOST);
}

TEST(with_the_assist_the_party_returns_to_its_checkpoint_on_the_same_floor) {
    scene_draw("..........\n1...C.....\n");
    scene.run.assist = true;
    scene.plan.stage = PLAN_STAGES;
    scene_add(THING_GOLD, 6, 1);
    scene_hold(MOVE_RIGHT, 60);
    harm_player(&scene, first, (Blow){.damage = DAMAGE_DEADLY});
    scene_hold(0, 2 * TICKS_PER_SECOND);
    assert_int_equal(scene.phase, PHASE_PLAYING);
    assert_int_equal(mover_column(&first->mover), 4);
    assert_int_equal(first->health, 4);
    assert_int_equal(first->gold, 500);
}

TEST(nothing_hurts_a_player_who_stands_at_the_entrance_for_three_seconds) {
    const uint32_t seeds = (uint32_t)testing_number("ENTRANCE_SEEDS", 10);
    for (uint32_t seed = 0; seed < seeds; seed++) {
        FloorList floors = floor_list_of_campaign();
        floors.list[floors.count++] = floor_id(RUN_ABYSS, 9);
        for (int i = 0; i < floors.count; i++) {
            scene_generate(run_from(seed, floors.list[i]));
            scene_hold(0, 3 * TICKS_PER_SECOND);
            assert_int_equal(first->cause, CAUSE_NONE);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blast_hurts_everything_alike),
        cmocka_unit_test(a_thrown_stone_hurts_everything_alike),
        cmocka_unit_test(
            lava_and_fire_harm_all_but_the_fireproof_and_water_saves_all_but_the_fiery),
        cmocka_unit_test(spikes_kill_whatever_lives_and_crushers_destroy_everything),
        cmocka_unit_test(every_kind_fits_its_traits_and_has_its_words),
        cmocka_unit_test(fire_spreads_to_a_player_and_burns_out),
        cmocka_unit_test(whips_and_stones_hurt_friends_only_with_friendly_fire_and_bombs_always),
        cmocka_unit_test(
            a_friend_or_their_body_can_be_carried_and_thrown_and_a_friend_can_jump_free),
        cmocka_unit_test(a_stunned_creature_is_harmless_can_be_thrown_at_another_and_comes_round),
        cmocka_unit_test(a_ghost_stays_near_the_living_and_its_gust_stuns_without_killing),
        cmocka_unit_test(a_ghost_gives_up_on_an_idle_party_with_a_button_that_does_not_fly_it),
        cmocka_unit_test(with_the_assist_the_party_returns_to_its_checkpoint_on_the_same_floor),
        cmocka_unit_test(nothing_hurts_a_player_who_stands_at_the_entrance_for_three_seconds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
