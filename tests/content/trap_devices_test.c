// The drop net, the alarm bell, the grease slick, the sling and the storm rod.
#include "content.h"
#include "content/reactions/fire.h"
#include "content/reactions/gush.h"
#include "game/sim/things/store.h"
#include "tests/content/creatures.h"

#define TRAP_X 12

static Body *const me = &scene.players[0].mover.body;

static void stand_at(int x) {
    player->mover = mover_standing(tile_middle(x), tile_start(FLOOR_Y + 1));
}

static Thing *set_trap(ThingKind kind) {
    draw_hall();
    return kind_spawns(kind).where & SPAWN_UNDER_ROOF ? hang(kind, TRAP_X)
                                                      : stand(kind, TRAP_X, FLOOR_Y);
}

static Thing *add_stunned(ThingKind kind, int x) {
    Thing *thing = stand(kind, x, FLOOR_Y);
    thing->stun_ticks = UINT8_MAX;
    return thing;
}

static void reload_from_store(Thing *thing) {
    store_put(&scene.store, thing);
    things_remove(&scene.things, thing);
    store_take(&scene.store, scene.store.count - 1, &scene.things);
}

static bool is_aloft(const Body *body) {
    return body->y < tile_start(ROOF_Y + 2);
}

static Thing *run_into_net(void) {
    Thing *net = set_trap(THING_DROP_NET);
    HOLD_UNTIL(MOVE_RIGHT, is_aloft(me))
    return net;
}

TEST(a_net_hoists_a_runner_unhurt_holds_them_through_sleep_and_lets_go) {
    reload_from_store(run_into_net());
    scene_hold(MOVE_RIGHT, 90);
    assert_true(is_aloft(me));
    HOLD_UNTIL(MOVE_RIGHT, mover_column(&player->mover) > TRAP_X + 3)
    assert_int_equal(player->health, FULL_HEALTH);
}

TEST(a_net_misses_whoever_stops_short_and_can_be_cut_or_burnt) {
    const Thing *net = set_trap(THING_DROP_NET);
    HOLD_UNTIL(MOVE_RIGHT, net->phase == AI_WARN)
    scene_hold(MOVE_RIGHT, 15);
    scene_hold(0, 80);
    assert_true(net->phase == AI_REST && me->grounded);

    run_into_net();
    whip();
    whip();
    assert_int_equal(scene_count(THING_DROP_NET), 0);

    const Box box = body_box(&set_trap(THING_DROP_NET)->body);
    fire_spread(&scene, box, box, BLAME_NOBODY);
    scene_hold(0, 100);
    assert_int_equal(scene_count(THING_DROP_NET), 0);
}

TEST(a_net_bags_a_creature_with_a_keg_and_never_hangs_over_spikes) {
    Thing *net = set_trap(THING_DROP_NET);
    const Thing *grub = stand(THING_GRUB, TRAP_X, FLOOR_Y);
    const Thing *keg = stand(THING_POWDER_KEG, TRAP_X, FLOOR_Y);
    harm_thing(&scene, net, (Blow){.damage = 1});
    scene_hold(0, 110);
    assert_true(is_aloft(&grub->body) && is_aloft(&keg->body) && grub->stun_ticks > 0);

    set_trap(THING_DROP_NET);
    tilemap_set(&scene.terrain.map, TRAP_X, FLOOR_Y, TILE_SPIKES);
    scene_hold(0, 2);
    assert_int_equal(scene_count(THING_DROP_NET), 0);
}

TEST(a_bell_lets_a_runner_by_but_stuns_one_who_jumps_or_whips_and_stays) {
    const Thing *bell = set_trap(THING_ALARM_BELL);
    scene_hold(MOVE_RIGHT, 80);
    assert_int_equal(bell->phase, AI_IDLE);
    for (int whips = 0; whips < 2; whips++) {
        bell = set_trap(THING_ALARM_BELL);
        stand_at(TRAP_X - 2);
        scene_hold(whips ? INPUT_WHIP : MOVE_JUMP, 5);
        await_warning(bell, EVENT_RATTLE);
        HOLD_UNTIL(0, bell->phase == AI_STRIKE)
        assert_true(player->stun_ticks > 0);
        assert_int_equal(player->health, FULL_HEALTH);
    }
}

TEST(a_bell_springs_traps_bursts_a_flask_and_calls_a_creature) {
    Thing *bell = set_trap(THING_ALARM_BELL);
    const Thing *mine = stand(THING_JACK_MINE, TRAP_X + 5, FLOOR_Y);
    const Thing *grub = stand(THING_GRUB, TRAP_X - 4, FLOOR_Y);
    stand(THING_OIL_FLASK, TRAP_X + 1, FLOOR_Y);
    stand_at(TRAP_X + 6);
    harm_thing(&scene, bell, (Blow){.damage = 1, .player = 1});
    HOLD_UNTIL(0, bell->phase == AI_STRIKE)
    assert_int_equal(grub->facing, -1);
    scene_hold(0, 10);
    assert_int_equal(grub->facing, 1);
    assert_int_equal(mine->phase, AI_WARN);
    assert_int_equal(blame_player(mine->blame), 1);
    assert_true(scene_count(THING_FLAME) > 0);
}

TEST(a_bell_is_a_noise_to_the_archive) {
    for (int archive = 0; archive < 2; archive++) {
        Thing *bell = set_trap(THING_ALARM_BELL);
        scene.plan.spec.chapter = archive ? CHAPTER_ARCHIVE : CHAPTER_TEMPLE;
        harm_thing(&scene, bell, (Blow){.damage = 1});
        HOLD_UNTIL(0, bell->phase == AI_STRIKE)
        assert_int_equal(scene_count(THING_ECHO), archive);
    }
}

TEST(a_slick_trips_a_runner_but_not_a_walker_and_never_into_a_fall) {
    set_trap(THING_GREASE_SLICK);
    HOLD_UNTIL(MOVE_RIGHT | MOVE_WALK, mover_column(&player->mover) > TRAP_X + 1)
    assert_int_equal(scene_events(EVENT_SPRING), 0);

    const Thing *slick = set_trap(THING_GREASE_SLICK);
    HOLD_UNTIL(MOVE_RIGHT, player->stun_ticks > 0)
    const Fixed from_x = me->x;
    HOLD_UNTIL(0, player->stun_ticks == 0)
    // Even from its very middle, the skid would end on the three tiles that were checked.
    assert_in_range(fixed_floor(me->x - from_x), 2 * TILE_PX, 3 * TILE_PX + TILE_PX / 2);
    assert_true(from_x <= slick->body.x && player->health == FULL_HEALTH);

    for (int icy = 0; icy < 2; icy++) {
        set_trap(THING_GREASE_SLICK);
        tilemap_set(&scene.terrain.map, TRAP_X + 3, FLOOR_Y + 1, icy ? TILE_ICE : TILE_AIR);
        scene_hold(0, 1);
        assert_int_equal(scene_count(THING_GREASE_SLICK), 0);
    }
}

TEST(a_slick_trips_a_pursuer_and_makes_a_missile_of_a_sliding_stone) {
    set_trap(THING_GREASE_SLICK);
    stand_at(TRAP_X - 4);
    const Thing *ferret = stand(THING_PIT_FERRET, TRAP_X + 2, FLOOR_Y);
    HOLD_UNTIL(0, ferret->stun_ticks > 0)
    assert_true(ferret->body.vx <= -MISSILE_SPEED);

    set_trap(THING_GREASE_SLICK);
    add_stunned(THING_GRUB, TRAP_X + 1);
    thing_launch(stand(THING_ROCK, TRAP_X - 1, FLOOR_Y), FIXED(2), 0);
    scene_hold(0, 30);
    assert_int_equal(scene_count(THING_GRUB), 0);
}

TEST(a_slick_burns_as_three_tiles_and_water_washes_it_away) {
    set_trap(THING_GREASE_SLICK);
    fire_start(&scene, TRAP_X, FLOOR_Y + 1, BLAME_NOBODY);
    scene_hold(0, 25);
    assert_int_equal(scene_count(THING_GREASE_SLICK), 0);
    assert_int_equal(scene_count(THING_FLAME), 3);

    set_trap(THING_GREASE_SLICK);
    gush_start(&scene, TRAP_X, ROOF_Y, (Spill){TILE_WATER, 4, 1});
    scene_hold(0, 60);
    assert_int_equal(scene_count(THING_GREASE_SLICK), 0);
}

TEST(a_sling_shoots_its_one_stone_after_a_warning_and_not_at_all_if_robbed) {
    for (int tiles = 2; tiles <= 5; tiles++) {
        const Thing *sling = set_trap(THING_SLING);
        stand_at(TRAP_X - tiles);
        await_warning(sling, EVENT_CHARGE_UP);
        await_harm_by(THING_ROCK);
        scene_hold(0, 300);
        assert_int_equal(scene_count(THING_ROCK), 1);
    }
    set_trap(THING_SLING);
    stand_at(TRAP_X);
    scene_hold(0, 10);
    scene_tap(MOVE_DOWN | INPUT_WHIP);
    scene_hold(MOVE_LEFT, 20);
    scene_hold(0, 100);
    assert_true(player->held && scene_events(EVENT_CHARGE_UP) == 0);
}

TEST(a_sling_that_is_loaded_with_a_flask_bursts_it_on_the_nearest_creature) {
    set_trap(THING_SLING);
    scene_hold(0, 2);
    things_remove(&scene.things, scene_find(THING_ROCK));
    stand(THING_OIL_FLASK, TRAP_X, FLOOR_Y);
    const Thing *hopper = add_stunned(THING_HOPPER, TRAP_X + 4);
    HOLD_UNTIL(0, scene_count(THING_OIL_FLASK) == 0)
    assert_true(hopper->health < kind_rules(THING_HOPPER).health);
    assert_true(scene_count(THING_FLAME) > 0);
}

TEST(a_rod_strikes_whoever_is_near_unless_a_stone_is_nearer) {
    for (int stones = 0; stones < 2; stones++) {
        const Thing *rod = set_trap(THING_STORM_ROD);
        stand_at(TRAP_X - 2);
        if (stones) {
            stand(THING_ROCK, TRAP_X - 1, FLOOR_Y);
        }
        await_warning(rod, EVENT_CHARGE_UP);
        HOLD_UNTIL(0, rod->phase == AI_REST)
        assert_int_equal(player->cause, stones ? CAUSE_NONE : CAUSE_THING + THING_STORM_ROD);
    }
}

TEST(a_bolt_jumps_from_a_creature_to_a_keg_to_a_player_and_farther_to_the_wet) {
    const Thing *rod = set_trap(THING_STORM_ROD);
    add_stunned(THING_HOPPER, TRAP_X - 2);
    const Thing *keg = stand(THING_POWDER_KEG, TRAP_X - 4, FLOOR_Y);
    HOLD_UNTIL(0, rod->phase == AI_STRIKE)
    assert_int_equal(scene_count(THING_HOPPER), 0);
    assert_true(keg->timer > 0);
    assert_int_equal(player->cause, CAUSE_THING + THING_STORM_ROD);

    for (int wet = 0; wet < 2; wet++) {
        rod = set_trap(THING_STORM_ROD);
        stand_at(TRAP_X - 4);
        tilemap_set(&scene.terrain.map, TRAP_X - 4, FLOOR_Y, TILE_AIR | (wet ? TILE_WATER : 0));
        HOLD_UNTIL(0, rod->phase == AI_REST)
        assert_int_equal(player->health, FULL_HEALTH - wet);
    }
}

TEST(a_sling_gets_no_second_stone_by_sleeping) {
    Thing *sling = set_trap(THING_SLING);
    scene_hold(0, 2);
    assert_false(sling->untouched);
    reload_from_store(sling);
    scene_hold(0, 10);
    assert_int_equal(scene_count(THING_ROCK), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sling_gets_no_second_stone_by_sleeping),
        cmocka_unit_test(a_net_hoists_a_runner_unhurt_holds_them_through_sleep_and_lets_go),
        cmocka_unit_test(a_net_misses_whoever_stops_short_and_can_be_cut_or_burnt),
        cmocka_unit_test(a_net_bags_a_creature_with_a_keg_and_never_hangs_over_spikes),
        cmocka_unit_test(a_bell_lets_a_runner_by_but_stuns_one_who_jumps_or_whips_and_stays),
        cmocka_unit_test(a_bell_springs_traps_bursts_a_flask_and_calls_a_creature),
        cmocka_unit_test(a_bell_is_a_noise_to_the_archive),
        cmocka_unit_test(a_slick_trips_a_runner_but_not_a_walker_and_never_into_a_fall),
        cmocka_unit_test(a_slick_trips_a_pursuer_and_makes_a_missile_of_a_sliding_stone),
        cmocka_unit_test(a_slick_burns_as_three_tiles_and_water_washes_it_away),
        cmocka_unit_test(a_sling_shoots_its_one_stone_after_a_warning_and_not_at_all_if_robbed),
        cmocka_unit_test(a_sling_that_is_loaded_with_a_flask_bursts_it_on_the_nearest_creature),
        cmocka_unit_test(a_rod_strikes_whoever_is_near_unless_a_stone_is_nearer),
        cmocka_unit_test(a_bolt_jumps_from_a_creature_to_a_keg_to_a_player_and_farther_to_the_wet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
