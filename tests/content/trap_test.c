#include "content.h"
#include "game/sim/things/store.h"
#include "game/sim/things/trap.h"
#include "game/sim/things/wake.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];

static const char *const gallery = "######################\n"
                                   "#....................#\n"
                                   "#....................#\n"
                                   "#.1..................#\n"
                                   "######################\n";
static const char *const hall = "######################\n"
                                "#....................#\n#....................#\n"
                                "#....................#\n#....................#\n"
                                "#....................#\n#....................#\n"
                                "#.......1............#\n"
                                "######################\n";
enum { TRAP_X = 8, GROUND_Y = 3, HALL_Y = 7 };

static Thing *set_trap(ThingKind kind) {
    scene_draw(gallery);
    const unsigned where = kind_spawns(kind).where;
    Thing *trap = scene_add(kind, TRAP_X, GROUND_Y);
    if (where & SPAWN_UNDER_ROOF) {
        trap->body.y = tile_start(1) + FIXED(trap->body.height_px);
    } else if (where & SPAWN_ON_WALL) {
        tilemap_set(&scene.terrain.map, TRAP_X + 1, GROUND_Y, TILE_DART_LEFT);
        trap->facing = -1;
    }
    return trap;
}

static void stand_at(int x) {
    player->mover = mover_standing(tile_middle(x), tile_start(GROUND_Y + 1));
}

static void run_until(const Thing *trap, AiPhase phase) {
    HOLD_UNTIL(0, trap->phase == phase)
}

static const struct {
    ThingKind trap, blamed;
} harmful[] = {
    {THING_SNARE, THING_SNARE},           {THING_JACK_MINE, THING_JACK_MINE},
    {THING_STEAM_VENT, THING_STEAM_VENT}, {THING_SAW, THING_SAW},
    {THING_ICICLE, THING_FALLING_ICE},    {THING_ACID_DRIP, THING_ACID},
    {THING_SPEAR, THING_SPEAR},           {THING_FLAME_JET, THING_JET_FLAME},
};

TEST(a_trap_hurts_whoever_stays_after_a_warning_and_is_named_for_it) {
    for (int i = 0; i < COUNT_OF(harmful); i++) {
        const Thing *trap = set_trap(harmful[i].trap);
        stand_at(TRAP_X);
        int warned = 0;
        while (player->cause == CAUSE_NONE && scene.floor_ticks < 400) {
            warned += trap->pose == AI_WARN;
            scene_hold(0, 1);
        }
        assert_int_equal(player->cause, CAUSE_THING + harmful[i].blamed);
        assert_true(warned >= 20);
    }
}

TEST(a_trap_hurts_creatures_too) {
    for (int i = 0; i < COUNT_OF(harmful); i++) {
        Thing *trap = set_trap(harmful[i].trap);
        Thing *grub = scene_add(THING_GRUB, TRAP_X, GROUND_Y);
        grub->stun_ticks = UINT8_MAX;
        const ThingId id = things_id(&scene.things, grub);
        harm_thing(&scene, trap, (Blow){.damage = 1});
        scene_hold(0, 120);
        assert_null(things_find(&scene.things, id));
    }
}

// Waits, and then runs to the far end, hopping whatever stands in the way.
static bool gets_by(ThingKind kind, int wait_ticks, Input gait) {
    set_trap(kind);
    scene_hold(0, wait_ticks);
    for (int tick = 0; tick < 500 && mover_column(&player->mover) < 18; tick++) {
        const bool hops = gait == MOVE_JUMP && mover_column(&player->mover) >= TRAP_X - 2;
        scene_hold(MOVE_RIGHT | (hops ? MOVE_JUMP : gait & MOVE_DOWN), 1);
    }
    return player->cause == CAUSE_NONE && mover_column(&player->mover) >= 18;
}

TEST(every_trap_can_be_passed_unhurt_at_many_moments) {
    int traps = 0;
    for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
        if (kind_rules(kind).on_blow != trap_on_blow && kind != THING_PENDULUM) {
            continue;
        }
        int moments = 0;
        for (int wait = 0; wait < 300; wait += 10) {
            moments += gets_by(kind, wait, 0) || gets_by(kind, wait, MOVE_JUMP) ||
                       gets_by(kind, wait, MOVE_DOWN);
        }
        assert_true(moments >= 15);
        traps++;
    }
    assert_true(traps >= 11);
}

TEST(a_snare_holds_its_catch_and_a_whip_a_stone_or_a_creature_springs_it) {
    set_trap(THING_SNARE);
    scene_hold(MOVE_RIGHT, 90);
    assert_int_equal(player->cause, CAUSE_THING + THING_SNARE);
    assert_int_equal(mover_column(&player->mover), TRAP_X);

    set_trap(THING_SNARE);
    stand_at(TRAP_X - 2);
    scene_tap(INPUT_WHIP);
    scene_hold(0, 20);
    scene_hold(MOVE_RIGHT, 40);
    assert_int_equal(player->cause, CAUSE_NONE);

    const Thing *snare = set_trap(THING_SNARE);
    body_launch(&scene_add(THING_ROCK, TRAP_X - 1, GROUND_Y)->body, FIXED(6), 0);
    run_until(snare, AI_REST);

    snare = set_trap(THING_SNARE);
    scene_add(THING_GRUB, TRAP_X - 2, GROUND_Y);
    run_until(snare, AI_REST);
    assert_int_equal(scene_count(THING_GRUB), 0);
}

static int highest_rise_px(int ticks) {
    Fixed top = player->mover.body.y;
    for (int tick = 0; tick < ticks; tick++) {
        scene_hold(0, 1);
        top = int_min(top, player->mover.body.y);
    }
    return fixed_floor(tile_start(HALL_Y + 1) - top);
}

TEST(a_puffball_and_the_tail_of_a_steam_blow_lift_without_harm) {
    scene_draw(hall);
    scene_add(THING_PUFFBALL, TRAP_X, HALL_Y);
    assert_in_range(highest_rise_px(100), 4 * TILE_PX, 5 * TILE_PX);
    assert_int_equal(player->cause, CAUSE_NONE);

    scene_draw(hall);
    scene_add(THING_STEAM_VENT, TRAP_X, HALL_Y)->phase = AI_STRIKE;
    assert_in_range(highest_rise_px(100), 4 * TILE_PX, 5 * TILE_PX);
    assert_int_equal(player->cause, CAUSE_NONE);
}

TEST(a_jack_mine_spares_the_ground_and_whoever_lies_flat) {
    set_trap(THING_JACK_MINE);
    stand_at(TRAP_X);
    scene_hold(MOVE_DOWN, 80);
    assert_int_equal(scene_events(EVENT_BLAST), 1);
    assert_int_equal(scene_events(EVENT_DIG), 0);
    assert_int_equal(player->cause, CAUSE_NONE);
}

TEST(a_saw_keeps_to_its_ledge_and_is_harmless_while_sunk) {
    scene_draw("1.......\n#.......\n##.###.#\n");
    Thing *saw = scene_add(THING_SAW, 4, 1);
    int turns = 0;
    for (int tick = 0; tick < 500; tick++) {
        const int8_t facing = saw->facing;
        scene_hold(0, 1);
        turns += saw->facing != facing;
        assert_in_range(tile_containing(saw->body.x), 3, 5);
    }
    assert_true(turns > 4);
    set_trap(THING_SAW);
    stand_at(TRAP_X);
    scene_hold(0, 70);
    assert_int_equal(player->cause, CAUSE_NONE);
}

TEST(an_icicle_grows_again_and_acid_lies_for_a_moment) {
    const Thing *icicle = set_trap(THING_ICICLE);
    scene_hold(MOVE_RIGHT, 70);
    assert_int_equal(icicle->phase, AI_STRIKE);
    run_until(icicle, AI_IDLE);

    run_until(set_trap(THING_ACID_DRIP), AI_REST);
    scene_hold(0, 20);
    stand_at(TRAP_X);
    scene_hold(0, 8);
    assert_int_equal(player->cause, CAUSE_THING + THING_ACID_PUDDLE);
    scene_hold(0, 50);
    assert_int_equal(scene_count(THING_ACID_PUDDLE), 0);
}

TEST(a_pendulum_cuts_the_upright_keeps_its_pivot_through_sleep_and_needs_room) {
    Thing *blade = set_trap(THING_PENDULUM);
    stand_at(TRAP_X);
    player->mover.crouching = true;
    scene_hold(MOVE_DOWN, 150);
    assert_int_equal(player->cause, CAUSE_NONE);
    wake_put_to_sleep(&scene, blade);
    blade = store_take(&scene.store, 0, &scene.things);
    scene_hold(0, 70);
    assert_int_equal(blade->home_x, TRAP_X);
    assert_int_equal(blade->home_y, 1);
    assert_int_equal(player->cause, CAUSE_THING + THING_PENDULUM);

    set_trap(THING_PENDULUM);
    tilemap_set(&scene.terrain.map, TRAP_X, GROUND_Y, TILE_ROCK);
    scene_hold(0, 1);
    assert_int_equal(scene_count(THING_PENDULUM), 0);
}

TEST(a_watcher_shoots_only_what_moves_while_it_is_open) {
    for (int moves = 0; moves < 2; moves++) {
        const Thing *eye = set_trap(THING_WATCHER);
        stand_at(TRAP_X - 2);
        run_until(eye, AI_STRIKE);
        scene_hold(moves ? MOVE_RIGHT | MOVE_WALK : 0, 80);
        assert_int_equal(player->cause, moves ? CAUSE_THING + THING_GLARE : CAUSE_NONE);
    }
}

TEST(a_trap_goes_with_its_support_or_with_a_blast) {
    set_trap(THING_SPEAR);
    tilemap_set(&scene.terrain.map, TRAP_X + 1, GROUND_Y, TILE_AIR);
    scene_hold(0, 8);
    assert_int_equal(scene_count(THING_SPEAR), 0);
    harm_thing(&scene, set_trap(THING_SNARE), (Blow){.damage = 10, .pierces = true});
    assert_int_equal(scene_count(THING_SNARE), 0);
}

TEST(outside_the_mines_an_idol_brings_a_curse_that_can_be_outrun) {
    for (int catacombs = 0; catacombs < 2; catacombs++) {
        for (int runs = 0; runs < 2; runs++) {
            scene_draw(gallery);
            scene.plan.spec.chapter = catacombs ? CHAPTER_CATACOMBS : CHAPTER_GROTTOS;
            scene_add(THING_IDOL, 2, GROUND_Y)->untouched = true;
            scene_tap(MOVE_DOWN | INPUT_WHIP);
            scene_hold(runs ? MOVE_RIGHT : 0, 100);
            const ThingKind blamed = catacombs ? THING_GRAVE_HAND : THING_FALLING_ROOF;
            assert_int_equal(player->cause, runs ? CAUSE_NONE : CAUSE_THING + blamed);
            assert_int_equal(scene_count(THING_BOULDER), 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_hurts_whoever_stays_after_a_warning_and_is_named_for_it),
        cmocka_unit_test(a_trap_hurts_creatures_too),
        cmocka_unit_test(every_trap_can_be_passed_unhurt_at_many_moments),
        cmocka_unit_test(a_snare_holds_its_catch_and_a_whip_a_stone_or_a_creature_springs_it),
        cmocka_unit_test(a_puffball_and_the_tail_of_a_steam_blow_lift_without_harm),
        cmocka_unit_test(a_jack_mine_spares_the_ground_and_whoever_lies_flat),
        cmocka_unit_test(a_saw_keeps_to_its_ledge_and_is_harmless_while_sunk),
        cmocka_unit_test(an_icicle_grows_again_and_acid_lies_for_a_moment),
        cmocka_unit_test(a_pendulum_cuts_the_upright_keeps_its_pivot_through_sleep_and_needs_room),
        cmocka_unit_test(a_watcher_shoots_only_what_moves_while_it_is_open),
        cmocka_unit_test(a_trap_goes_with_its_support_or_with_a_blast),
        cmocka_unit_test(outside_the_mines_an_idol_brings_a_curse_that_can_be_outrun),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
