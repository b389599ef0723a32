// What the pursuers share, what the guards share, and the rules that hold for every creature.
#include "content/creatures/guard.h"
#include "game/chapter.h"
#include "game/sim/floor/spawn_tables.h"
#include "tests/content/creatures.h"

static const ThingKind pursuers[] = {THING_PIT_FERRET, THING_SKIPJACK, THING_TOBOGGAN,
                                     THING_SEXTON,     THING_CORBEL,   THING_AUGER};
static const ThingKind guards[] = {THING_LOCKJAW,    THING_SPINEBAG, THING_RIMEHORN,
                                   THING_PALLBEARER, THING_VERGER,   THING_DYNAMO};

TEST(each_chapters_pursuer_warns_and_then_leaves_its_ledge) {
    for (int i = 0; i < COUNT_OF(pursuers); i++) {
        scene_draw("################\n"
                   "#..............#\n"
                   "#..............#\n"
                   "#..............#\n"
                   "#........====..#\n"
                   "#..............#\n"
                   "#....1.........#\n"
                   "################\n");
        assert_int_equal(kind_spawns(pursuers[i]).chapters, 1 << i);
        const Thing *pursuer = stand(pursuers[i], 10, 3);
        HOLD_UNTIL(0, pursuer->phase == AI_WARN)
        scene_hold(0, LEAST_WARNING_TICKS - 1);
        assert_int_equal(pursuer->pose, AI_WARN);
        await_harm_by(pursuers[i]);
    }
}

TEST(a_sexton_climbs_a_wall_that_stops_a_ferret) {
    for (int climbs = 0; climbs < 2; climbs++) {
        scene_draw("............\n"
                   "...1........\n"
                   "####........\n"
                   "####........\n"
                   "####........\n"
                   "####........\n");
        stand(climbs ? THING_SEXTON : THING_PIT_FERRET, 9, 5)->phase = AI_STRIKE;
        scene_hold(0, 120);
        assert_int_equal(player->health < FULL_HEALTH, climbs);
    }
}

TEST(a_pursuer_stops_for_a_body_and_hunts_living_prey) {
    for (int alive = 0; alive < 2; alive++) {
        draw_hall();
        const Thing *sexton = stand(THING_SEXTON, 13, FLOOR_Y);
        stand(alive ? THING_GRUB : THING_BODY, 10, FLOOR_Y);
        HOLD_UNTIL(0, sexton->phase == AI_REST)
        assert_int_equal(scene_count(THING_GRUB), 0);
        assert_int_equal(scene_count(THING_BODY), alive);
        assert_int_equal(player->health, FULL_HEALTH);
    }
}

TEST(a_spider_drops_on_prey_while_a_player_watches) {
    draw_hall();
    hang(THING_PLUMB_SPIDER, 12);
    stand(THING_BODY, 12, FLOOR_Y);
    HOLD_UNTIL(0, scene_count(THING_BODY) == 0)
}

static Thing *meet_guard(ThingKind kind) {
    draw_hall();
    Thing *guard = stand(kind, PLAYER_X + 2, FLOOR_Y);
    guard->body.x -= FIXED(3);
    HOLD_UNTIL(0, guard->phase == AI_WARN)
    return guard;
}

TEST(each_chapters_guard_punishes_a_whip_but_only_after_its_warning) {
    for (int i = 0; i < COUNT_OF(guards); i++) {
        assert_int_equal(kind_spawns(guards[i]).chapters, 1 << i);
        const Thing *guard = meet_guard(guards[i]);
        whip();
        assert_int_equal(scene_events(EVENT_CLANK), 1);
        assert_int_equal(player->health, FULL_HEALTH);
        whip();
        scene_hold(0, 20);
        assert_int_equal(guard->health, kind_rules(guards[i]).health);
        assert_true(player->health < FULL_HEALTH);
    }
}

TEST(a_guard_is_open_from_behind_to_a_stone_and_once_it_tires) {
    enum { BEHIND, STONE, TIRED };
    for (int i = 0; i < 3 * COUNT_OF(guards); i++) {
        Thing *guard = meet_guard(guards[i / 3]);
        if (i % 3 == STONE) {
            body_launch(&scene_add(THING_ROCK, PLAYER_X + 1, FLOOR_Y)->body, FIXED(6), -FIXED(1));
            scene_hold(0, 6);
        } else {
            guard->facing = i % 3 == BEHIND ? 1 : -1;
            HOLD_UNTIL(0, i % 3 == BEHIND || guard->phase == AI_REST)
            whip();
        }
        assert_int_equal(scene_events(EVENT_HIT) + scene_events(EVENT_KILL), 1);
        assert_int_equal(player->health, FULL_HEALTH);
    }
}

TEST(attacks_land_where_a_runner_is_heading_so_stopping_dodges_them) {
    static const ThingKind aimers[] = {THING_MORTAR_TOAD,  THING_SUN_EYE, THING_GUTTER_SNAIL,
                                       THING_PLUMB_SPIDER, THING_USHER,   THING_DRIFT_SHREW};
    for (int i = 0; i < 2 * COUNT_OF(aimers); i++) {
        const bool stops = i % 2;
        const ThingKind kind = aimers[i / 2];
        scene_draw("########################################\n"
                   "#......................................#\n"
                   "#......................................#\n"
                   "#......................................#\n"
                   "#.1....................................#\n"
                   "########################################\n");
        const Thing *aimer =
            kind_traits(kind) & TRAIT_FLIES ? hang(kind, 16) : stand(kind, 16, FLOOR_Y);
        HOLD_UNTIL(MOVE_RIGHT, aimer->phase == AI_WARN)
        scene_hold(MOVE_RIGHT, 15); // the time that it takes to react
        scene_hold(stops ? 0 : MOVE_RIGHT, 60);
        assert_int_equal(player->health == FULL_HEALTH, stops);
    }
}

TEST(no_run_of_blows_keeps_a_creature_stunned) {
    draw_hall();
    Thing *hopper = stand(THING_HOPPER, 15, FLOOR_Y);
    int stunned = 0;
    for (int tick = 0; tick < 1000; tick++) {
        hopper->health = 2;
        harm_thing(&scene, hopper, (Blow){.damage = 1, .cause = CAUSE_WHIP, .stun_ticks = 8});
        player->shield_ticks = UINT8_MAX;
        scene_hold(0, 1);
        stunned += hopper->stun_ticks > 0;
    }
    assert_in_range(stunned, 100, 333);
}

TEST(a_creature_that_is_sent_flying_knocks_over_the_next) {
    draw_hall();
    stand(THING_HOPPER, 14, FLOOR_Y)->timer = UINT8_MAX;
    stand(THING_PUFFCAP, 17, FLOOR_Y)->stun_ticks = 100;
    body_launch(&scene_add_blamed(THING_ROCK, 13, FLOOR_Y)->body, FIXED(6), -FIXED(1));
    scene_hold(0, 40);
    assert_int_equal(scene_find(THING_PUFFCAP)->health, 1);
    assert_int_equal(scene.chain.links, 2);
}

TEST(a_player_who_is_charged_flies_farther_and_bowls_over_a_pot) {
    draw_hall();
    scene_add(THING_POT, PLAYER_X - 4, FLOOR_Y);
    stand(THING_RAM_BEETLE, PLAYER_X + 4, FLOOR_Y);
    await_harm_by(THING_RAM_BEETLE);
    things_remove(&scene.things, scene_find(THING_RAM_BEETLE));
    scene_hold(0, 60);
    assert_true(player->mover.body.x < tile_middle(PLAYER_X - 3));
    assert_true(scene_count(THING_POT) == 0 ||
                scene_find(THING_POT)->body.x < tile_middle(PLAYER_X - 4));
}

TEST(a_kill_leaves_a_body_that_can_be_thrown_and_that_is_harmless_when_it_only_drops) {
    draw_hall();
    harm_thing(&scene, hang(THING_MOTH, PLAYER_X), (Blow){.damage = 1});
    scene_hold(0, 60);
    assert_int_equal(remains_of(scene_find(THING_BODY))->of, THING_MOTH);
    assert_int_equal(player->health, FULL_HEALTH);
    stand(THING_GRUB, PLAYER_X + 5, FLOOR_Y);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_tap(INPUT_WHIP);
    scene_hold(0, 40);
    assert_int_equal(scene_count(THING_BODY), 2);
}

static bool has_pair(const Room *room, const uint16_t pair[2]) {
    const Box box = room_tiles(room);
    unsigned found = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            const Tile tile = tilemap_at(&scene.terrain.map, x, y);
            const ThingKind kind =
                tile_is_slot(tile) ? spawn_kind_in_slot(&scene, tile, x, y) : THING_NONE;
            found |= (kind == pair[0] ? 1U : 0U) | (kind == pair[1] ? 2U : 0U);
        }
    }
    return found == 3;
}

TEST(every_pair_of_every_chapter_shares_rooms) {
    int rooms[CHAPTER_COUNT][CHAPTER_MAX_PAIRS] = {0};
    for (int i = 0; i < 6 * floor_list_of_campaign().count; i++) {
        scene_generate(run_from((uint32_t)i, floor_list_pick((uint32_t)i / 6)));
        scene_load_all();
        const ChapterSpawns spawns = chapter_spawns(scene.plan.spec.chapter);
        for (int at = 0; at < scene.plan.room_count * CHAPTER_MAX_PAIRS; at++) {
            rooms[scene.plan.spec.chapter][at % CHAPTER_MAX_PAIRS] += has_pair(
                &scene.plan.rooms[at / CHAPTER_MAX_PAIRS], spawns.pairs[at % CHAPTER_MAX_PAIRS]);
        }
    }
    for (int at = 0; at < CHAPTER_COUNT * CHAPTER_MAX_PAIRS; at++) {
        if (at / CHAPTER_MAX_PAIRS != CHAPTER_ABYSS) {
            assert_in_range(rooms[at / CHAPTER_MAX_PAIRS][at % CHAPTER_MAX_PAIRS], 3, 1000);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_chapters_pursuer_warns_and_then_leaves_its_ledge),
        cmocka_unit_test(a_sexton_climbs_a_wall_that_stops_a_ferret),
        cmocka_unit_test(a_pursuer_stops_for_a_body_and_hunts_living_prey),
        cmocka_unit_test(a_spider_drops_on_prey_while_a_player_watches),
        cmocka_unit_test(each_chapters_guard_punishes_a_whip_but_only_after_its_warning),
        cmocka_unit_test(a_guard_is_open_from_behind_to_a_stone_and_once_it_tires),
        cmocka_unit_test(attacks_land_where_a_runner_is_heading_so_stopping_dodges_them),
        cmocka_unit_test(no_run_of_blows_keeps_a_creature_stunned),
        cmocka_unit_test(a_creature_that_is_sent_flying_knocks_over_the_next),
        cmocka_unit_test(a_player_who_is_charged_flies_farther_and_bowls_over_a_pot),
        cmocka_unit_test(
            a_kill_leaves_a_body_that_can_be_thrown_and_that_is_harmless_when_it_only_drops),
        cmocka_unit_test(every_pair_of_every_chapter_shares_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
