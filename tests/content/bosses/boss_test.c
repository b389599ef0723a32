#include "content.h"
#include "content/reactions/fire.h"
#include "game/sim/floor/dig.h"
#include "tests/content/bosses/arenas.h"
#include "tools/audit/audit.h"

TEST(every_move_hurts_a_player_who_stands_still_but_only_after_a_warning) {
    EACH_ARENA {
        for (uint8_t move = 0; move < BOSS_STAGES; move++) {
            Thing *boss = enter(i, 1, 1);
            stand_on_sound_stage();
            boss_plan_of(boss)->move = move;
            int warned = 0;
            while (player->cause == CAUSE_NONE && scene.floor_ticks < 900) {
                warned += boss->phase == BOSS_WARNING;
                scene_hold(0, 1);
            }
            assert_true(player->cause > CAUSE_THING);
            assert_in_range(warned, 20, 50);
        }
    }
}

TEST(the_exit_is_shut_until_the_boss_has_gone_and_open_in_calm) {
    EACH_ARENA {
        Thing *boss = enter(i, 1, 1);
        stand_at(scene.plan.exit_x, scene.plan.exit_y);
        scene_hold(MOVE_UP, 5);
        assert_int_equal(player->status, PLAYER_ALIVE);
        things_remove(&scene.things, boss);
        scene_hold(MOVE_UP, 5);
        assert_int_equal(player->status, PLAYER_EXITED);

        RunSetup calm = run_to(i, 1, 1);
        calm.calm = true;
        scene_generate(calm);
        assert_false(scene.arena.exit_shut);
        assert_int_equal(scene_count(arenas[i].kind), 0);
    }
}

static int damage_from(Thing *boss, BossState state, Blow blow) {
    const int before = boss->health = scene.arena.full_health;
    scene.arena.new_move = NEW_MOVE_MADE;
    boss_enter(boss, state);
    boss->flash_ticks = boss->braced_ticks = 0;
    harm_thing(&scene, boss, blow);
    return before - boss->health;
}

TEST(whips_need_an_opening_and_bombs_and_stones_do_not) {
    const Blow whip = {.damage = 1, .cause = CAUSE_WHIP, .player = 1};
    const Blow stone = {.damage = 1, .cause = CAUSE_THING + THING_ROCK, .player = 1};
    const Blow blast = {.damage = 10, .cause = CAUSE_BLAST, .pierces = true};
    const Blow own_shot = {.damage = 1, .cause = CAUSE_THING + THING_SLAG};
    EACH_ARENA {
        Thing *boss = enter(i, 1, 1);
        assert_int_equal(damage_from(boss, BOSS_STALKING, whip), 0);
        assert_int_equal(damage_from(boss, BOSS_STUCK, whip), 0);
        assert_int_equal(damage_from(boss, BOSS_OPEN, whip), 1);
        assert_int_equal(damage_from(boss, BOSS_STALKING, stone), 1);
        assert_int_equal(damage_from(boss, BOSS_OPEN, stone), 3);
        assert_int_equal(damage_from(boss, BOSS_STALKING, blast), 3);
        assert_int_equal(damage_from(boss, BOSS_OPEN, blast), 10);
        assert_int_equal(damage_from(boss, BOSS_OPEN, own_shot), 0);
    }
}

TEST(a_boss_is_stronger_against_a_party_and_never_sleeps) {
    EACH_ARENA {
        assert_int_equal(enter(i, 1, 4)->health, kind_rules(arenas[i].kind).health + 36);
        Thing *boss = enter(i, 1, 1);
        boss->body.x = tile_start(scene.plan.exit_x);
        scene_hold(MOVE_DOWN, 60);
        assert_ptr_equal(things_find(&scene.things, scene.arena.boss), boss);
    }
}

TEST(no_blast_breaks_the_stage_which_runs_level_from_door_to_door) {
    EACH_ARENA {
        enter(i, 1, 1);
        scene_load_all();
        assert_int_equal(scene.plan.entrance_y, ARENA_FLOOR_ROW - 1);
        assert_int_equal(scene.plan.exit_y, ARENA_FLOOR_ROW - 1);
        for (int x = 3; x < scene.plan.width - 3; x++) {
            assert_false(dig_tile(&scene, x, ARENA_FLOOR_ROW, BLAME_NOBODY));
            assert_true(tilemap_layers(&scene.terrain.map, x, ARENA_FLOOR_ROW) & TILE_SUPPORT);
            assert_false(tilemap_layers(&scene.terrain.map, x, ARENA_FLOOR_ROW - 1) & TILE_SUPPORT);
        }
    }
}

#define PLUMB_ARENA 2
enum { PLUMB_DROP, PLUMB_SWING, PLUMB_POUR };
#define REACTION_TICKS 20

// A player goes after the Plumb as it takes its place, or stands in a column, until it warns.
static Thing *await_plumb(uint8_t move, int column, bool chases) {
    Thing *plumb = enter(PLUMB_ARENA, 1, 1);
    stand_at(column, ARENA_FLOOR_ROW - 1);
    plumb->body.x = me->x;
    boss_plan_of(plumb)->move = move;
    scene.enemies_frozen = false;
    HOLD_UNTIL(!chases                 ? 0
               : plumb->body.x < me->x ? MOVE_LEFT
                                       : MOVE_RIGHT,
               plumb->phase == BOSS_WARNING)
    return plumb;
}

TEST(the_plumb_swings_its_whole_arc_wherever_its_victim_is_and_hits_at_most_once) {
    for (int column = ARENA_LEFT_COLUMN; column <= ARENA_RIGHT_COLUMN; column += 7) {
        for (int chases = 0; chases < 2; chases++) {
            const Thing *plumb = await_plumb(PLUMB_SWING, column, chases);
            const Body start = plumb->body;
            while (plumb->phase != BOSS_STALKING) {
                scene_hold(0, 1);
                assert_true(int_abs(plumb->body.x - start.x) > TILE_SIZE ||
                            plumb->body.y < ARENA_FLOOR_Y - 2 * TILE_SIZE);
            }
            assert_true(player->health >= 2);
        }
    }
}

// Carries on as before for a moment after the warning, and then holds one button to the end.
static bool escapes(uint8_t move, int column, bool chases, Input answer) {
    const Thing *plumb = await_plumb(move, column, chases);
    scene_hold(player->input, REACTION_TICKS);
    HOLD_UNTIL(answer, plumb->phase == BOSS_STALKING)
    return player->cause == CAUSE_NONE;
}

static bool outruns(uint8_t move, int column, bool chases) {
    return escapes(move, column, chases, MOVE_LEFT) || escapes(move, column, chases, MOVE_RIGHT);
}

TEST(a_crouch_always_escapes_the_plumbs_swing_and_a_run_its_other_moves) {
    for (int column = ARENA_LEFT_COLUMN; column <= ARENA_RIGHT_COLUMN; column += 7) {
        for (int chases = 0; chases < 2; chases++) {
            assert_true(escapes(PLUMB_SWING, column, chases, MOVE_DOWN));
            assert_true(outruns(PLUMB_DROP, column, chases) && outruns(PLUMB_POUR, column, chases));
        }
    }
}

TEST(the_plumb_hurts_with_its_point_and_not_with_the_air_beside_it) {
    for (int dx_px = 0; dx_px <= 16; dx_px += 16) {
        Thing *plumb = await_plumb(PLUMB_DROP, 34, false);
        boss_enter(plumb, BOSS_ATTACKING);
        plumb->body.x = me->x + FIXED(dx_px);
        plumb->body.y = me->y - FIXED(8);
        scene_hold(0, 1);
        assert_int_equal(player->cause != CAUSE_NONE, dx_px == 0);
    }
}

TEST(no_heap_of_bombs_skips_a_move_and_the_seed_picks_their_order) {
    const Blow blast = {.damage = 10, .cause = CAUSE_BLAST, .pierces = true};
    EACH_ARENA {
        unsigned second_moves = 0;
        for (uint32_t seed = 0; seed < 6; seed++) {
            Thing *boss = enter(i, seed, 1);
            stand_on_sound_stage();
            unsigned moves = 0;
            while (boss->phase != BOSS_DYING) {
                player->shield_ticks = UINT8_MAX;
                for (int bombs = 0; bombs < 5; bombs++) {
                    harm_thing(&scene, boss, blast);
                }
                const unsigned move = (unsigned)(boss->phase == BOSS_ATTACKING)
                                      << boss_plan_of(boss)->move;
                second_moves |= moves == 1 ? move & ~1U : 0;
                moves |= move;
                scene_hold(0, 1);
                assert_true(scene.floor_ticks < 60 * TICKS_PER_SECOND);
            }
            assert_int_equal(moves, 7);
        }
        assert_int_equal(second_moves, 6);
    }
}

static int changed_tiles(void) {
    int count = 0;
    for (int at = 0; at < scene.plan.width * scene.plan.height; at++) {
        const int x = at % scene.plan.width;
        const int y = at / scene.plan.width;
        count += changed_tiles_get(&scene.changed_tiles, x, y) &&
                 !tile_is_slot(tilemap_at(&scene.terrain.map, x, y));
    }
    return count;
}

TEST(each_boss_changes_its_arena) {
    EACH_ARENA {
        const Thing *boss = enter(i, 1, 1);
        stand_on_sound_stage();
        scene.arena.stage = BOSS_STAGES - 1;
        bool built = false;
        while (scene.floor_ticks < 40 * TICKS_PER_SECOND && player->status == PLAYER_ALIVE) {
            player->shield_ticks = UINT8_MAX;
            scene_hold(0, 1);
            built |= scene_count(THING_HEADSTONE) > 0 || scene.liquids.puddle_count > 0;
        }
        scene_load_all();
        assert_true(changed_tiles() > 0);
        assert_int_equal(built, boss->kind == THING_DOWAGER || boss->kind == THING_GREAT_PLUMB);
    }
}

// Lava in the moulds does not last, but is put there too.
TEST(with_all_of_its_weak_tiles_gone_an_arena_can_still_be_crossed) {
    EACH_ARENA {
        for (uint32_t seed = 0; seed < 2 * ARENA_PATTERN_COLUMNS; seed++) {
            enter(i, seed, 1);
            scene_load_all();
            scene.awake[0] = tilemap_bounds(&scene.terrain.map);
            int gone = 0;
            for (int x = 0; x < scene.plan.width; x++) {
                const bool broke = dig_stage(&scene, x);
                gone += broke;
                if (broke && arenas[i].kind == THING_GREAT_PLUMB) {
                    tilemap_set(&scene.terrain.map, x, ARENA_FLOOR_ROW, TILE_AIR | TILE_LAVA);
                }
            }
            assert_true(gone >= 10);
            g_autofree WholeFloor *floor = whole_floor_of_game(&scene);
            assert_null(audit_floor(floor));
        }
    }
}

TEST(a_fire_on_the_boardwalk_goes_out_and_takes_none_of_it) {
    things_remove(&scene.things, enter(0, 1, 1));
    stand_at(30, ARENA_FLOOR_ROW - 1);
    scene_hold(0, 1);
    fire_start(&scene, 36, ARENA_FLOOR_ROW, 1);
    assert_int_equal(scene_count(THING_FLAME), 1);
    scene_hold(0, 120);
    assert_int_equal(scene_count(THING_FLAME), 0);
    assert_int_equal(scene_events(EVENT_DIG), 0);
}

TEST(a_boss_that_has_been_whipped_is_still_safe_from_its_own_shots) {
    Thing *boss = enter(0, 1, 1);
    stand_at(34, ARENA_FLOOR_ROW - 1);
    scene_hold(0, 1);
    damage_from(boss, BOSS_OPEN, (Blow){.damage = 1, .cause = CAUSE_WHIP, .player = 1});
    boss->body.y = ARENA_FLOOR_Y;
    const int health = boss->health;
    boss_lob(&scene, boss, THING_BILGE, boss->body.x);
    HOLD_UNTIL(0, scene_count(THING_BILGE) == 0)
    assert_int_equal(boss->health, health);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_boss_that_has_been_whipped_is_still_safe_from_its_own_shots),
        cmocka_unit_test(a_fire_on_the_boardwalk_goes_out_and_takes_none_of_it),
        cmocka_unit_test(no_heap_of_bombs_skips_a_move_and_the_seed_picks_their_order),
        cmocka_unit_test(each_boss_changes_its_arena),
        cmocka_unit_test(with_all_of_its_weak_tiles_gone_an_arena_can_still_be_crossed),
        cmocka_unit_test(every_move_hurts_a_player_who_stands_still_but_only_after_a_warning),
        cmocka_unit_test(the_exit_is_shut_until_the_boss_has_gone_and_open_in_calm),
        cmocka_unit_test(whips_need_an_opening_and_bombs_and_stones_do_not),
        cmocka_unit_test(a_boss_is_stronger_against_a_party_and_never_sleeps),
        cmocka_unit_test(no_blast_breaks_the_stage_which_runs_level_from_door_to_door),
        cmocka_unit_test(
            the_plumb_swings_its_whole_arc_wherever_its_victim_is_and_hits_at_most_once),
        cmocka_unit_test(the_plumb_hurts_with_its_point_and_not_with_the_air_beside_it),
        cmocka_unit_test(a_crouch_always_escapes_the_plumbs_swing_and_a_run_its_other_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
