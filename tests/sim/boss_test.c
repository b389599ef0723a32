#include "sim/bosses/boss.h"
#include "sim/dig.h"
#include "sim/explorer.h"
#include "sim/stream.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

static Player *const player = &scene.players[0];
static Body *const me = &scene.players[0].mover.body;

static const struct {
    uint16_t floor;
    ThingKind kind;
} arenas[] = {{8, THING_OLD_GULP}, {15, THING_DOWAGER}, {22, THING_GREAT_PLUMB}};

#define EACH_ARENA for (int i = 0; i < COUNT_OF(arenas); i++)

static Thing *enter(int arena, uint32_t seed, uint8_t players) {
    scene_generate((RunSetup){.seed = seed, .floor = arenas[arena].floor, .player_count = players});
    return things_find(&scene.things, scene.arena.boss);
}

static void stand_at(int x, int y) {
    explorer_enter(&scene, player, x, y);
    stream_step(&scene, true);
}

// --- A duellist who has only a whip and boots, and goes by what is on the screen. ---

static int px_to(Fixed x) {
    return fixed_floor(x - me->x);
}

static Input toward(int dx) {
    return int_abs(dx) <= 4 ? 0 : dx < 0 ? MOVE_LEFT : MOVE_RIGHT;
}

static Input whip_at(int dx) {
    if (player->mover.facing * dx < 0) {
        return dx < 0 ? MOVE_LEFT : MOVE_RIGHT;
    }
    return player->input & INPUT_WHIP ? 0 : INPUT_WHIP;
}

// Steps to one side of a place, the side with more room if it is underfoot.
static Input keep_off(Fixed x, int distance_px) {
    const int dx = px_to(x);
    const int way = int_abs(dx) > 8 ? -dx : px_to(tile_start(scene.plan.width / 2)) | 1;
    return int_abs(dx) < distance_px ? toward(way * 8) : 0;
}

static Input leap(void) {
    return me->grounded && (player->input & MOVE_JUMP) ? 0 : MOVE_JUMP;
}

static const Thing *nearest(ThingKind kind) {
    const Thing *best = NULL;
    for (int i = 0; i < scene.things.end; i++) {
        const Thing *thing = &scene.things.list[i];
        if (thing->kind == kind &&
            (!best || int_abs(px_to(thing->body.x)) < int_abs(px_to(best->body.x)))) {
            best = thing;
        }
    }
    return best;
}

static Input against_gulp(const Thing *gulp, int move) {
    const int dx = px_to(gulp->body.x);
    if (move == 0) {
        return keep_off(gulp->body.x, 34);
    }
    if (move == 1) {
        return gulp->phase == BOSS_ATTACKING && (int_abs(dx) < 50 || !me->grounded) ? leap() : 0;
    }
    return gulp->phase == BOSS_ATTACKING && gulp->timer % 36 < 12
               ? toward(gulp->timer / 36 % 2 ? -dx : dx)
               : 0;
}

static Input against_dowager(const Thing *dowager, int move) {
    const Thing *candle = nearest(THING_CORPSE_CANDLE);
    if (move == 0) {
        const int dx = candle ? px_to(candle->body.x) : 0;
        return candle && (int_abs(dx) < 36 || player->mover.facing * dx < 0) ? whip_at(dx) : 0;
    }
    if (move == 1) {
        return toward(px_to(FIXED(dowager->memo[BOSS_AIM_PX] + 22)));
    }
    // Under the top of her first full bound.
    return toward(px_to(FIXED(dowager->memo[BOSS_AIM_PX] - dowager->facing * 30)));
}

static Input against_plumb(const Thing *plumb, int move) {
    if (move == 0) {
        return keep_off(plumb->body.x, 40);
    }
    if (move == 1) {
        return MOVE_DOWN;
    }
    const bool second_fan = plumb->phase == BOSS_ATTACKING && plumb->timer > 56;
    return toward(px_to(plumb->body.x + (second_fan ? 0 : FIXED(28))));
}

static Input duel(const Thing *boss) {
    const int dx = px_to(boss->body.x);
    const Thing *wave = nearest(THING_SHOCK_WAVE);
    const bool wave_comes = wave && px_to(wave->body.x) * wave->facing < 10;
    switch (boss->phase) {
    case BOSS_WARNING:
    case BOSS_ATTACKING:
        return (boss->kind == THING_OLD_GULP  ? against_gulp
                : boss->kind == THING_DOWAGER ? against_dowager
                                              : against_plumb)(boss, boss->memo[BOSS_MOVE]);
    case BOSS_STUCK:
        if (wave_comes && int_abs(px_to(wave->body.x)) > 28) {
            return 0;
        }
        return leap() | (wave_comes && me->grounded ? 0 : toward(dx));
    case BOSS_FALLING:
    case BOSS_OPEN:
        return int_abs(dx) > 36 ? toward(dx) : whip_at(dx);
    default:
        return keep_off(tile_start(0), 28 * TILE_PX) |
               keep_off(tile_start(scene.plan.width), 28 * TILE_PX);
    }
}

TEST(each_boss_shows_every_move_and_can_be_beaten_unhurt_without_tools) {
    EACH_ARENA {
        for (uint32_t seed = 0; seed < 2; seed++) {
            const Thing *boss = enter(i, seed, 1);
            assert_int_equal(boss->kind, arenas[i].kind);
            scene_hold(0, 7 * (int)seed);
            unsigned moves = 0;
            while (scene.arena.exit_shut && scene.floor_ticks < 120 * TICKS_PER_SECOND) {
                moves |= (unsigned)(boss->phase == BOSS_ATTACKING) << boss->memo[BOSS_MOVE];
                scene_hold(duel(boss), 1);
                if (player->cause != CAUSE_NONE) {
                    fail_msg("hurt on floor %d in move %d", scene.run.floor, boss->memo[BOSS_MOVE]);
                }
            }
            assert_false(scene.arena.exit_shut);
            assert_int_equal(moves, 7);
            assert_true(scene_count(THING_GEM_LARGE) > 0);
        }
    }
}

TEST(every_move_hurts_a_player_who_stands_still_but_only_after_a_warning) {
    EACH_ARENA {
        for (int16_t move = 0; move < BOSS_STAGES; move++) {
            Thing *boss = enter(i, 1, 1);
            stand_at(34, ARENA_FLOOR_ROW - 1);
            boss->memo[BOSS_MOVE] = move;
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

        scene_generate(
            (RunSetup){.seed = 1, .floor = arenas[i].floor, .player_count = 1, .calm = true});
        assert_false(scene.arena.exit_shut);
        assert_int_equal(scene_count(arenas[i].kind), 0);
    }
}

static int damage_from(Thing *boss, BossState state, Blow blow) {
    const int before = boss->health;
    boss_enter(boss, state);
    boss->flash_ticks = 0;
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
        assert_int_equal(damage_from(boss, BOSS_STALKING, blast), 10);
        assert_int_equal(damage_from(boss, BOSS_OPEN, own_shot), 0);
    }
}

TEST(a_boss_is_stronger_against_a_party_and_never_sleeps) {
    EACH_ARENA {
        assert_int_equal(enter(i, 1, 4)->health, thing_defs[arenas[i].kind].health + 36);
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
            assert_false(dig_tile(&scene, x, ARENA_FLOOR_ROW));
            assert_true(tilemap_layers(&scene.terrain.map, x, ARENA_FLOOR_ROW) & TILE_SUPPORT);
            assert_false(tilemap_layers(&scene.terrain.map, x, ARENA_FLOOR_ROW - 1) & TILE_SUPPORT);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_boss_shows_every_move_and_can_be_beaten_unhurt_without_tools),
        cmocka_unit_test(every_move_hurts_a_player_who_stands_still_but_only_after_a_warning),
        cmocka_unit_test(the_exit_is_shut_until_the_boss_has_gone_and_open_in_calm),
        cmocka_unit_test(whips_need_an_opening_and_bombs_and_stones_do_not),
        cmocka_unit_test(a_boss_is_stronger_against_a_party_and_never_sleeps),
        cmocka_unit_test(no_blast_breaks_the_stage_which_runs_level_from_door_to_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
