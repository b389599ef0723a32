// A duellist who has only a whip and boots, and goes by what is on the screen.
#include "content.h"
#include "tests/content/arenas.h"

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
        return toward(px_to(FIXED(boss_plan_of(dowager)->aim_x_px + 22)));
    }
    // Under the top of her first full bound.
    return toward(px_to(FIXED(boss_plan_of(dowager)->aim_x_px - dowager->facing * 30)));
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
                                              : against_plumb)(boss, boss_plan_of(boss)->move);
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
                moves |= (unsigned)(boss->phase == BOSS_ATTACKING) << boss_plan_of(boss)->move;
                scene_hold(duel(boss), 1);
                if (player->cause != CAUSE_NONE) {
                    fail_msg("hurt on floor %d in move %d", scene.run.floor,
                             boss_plan_of(boss)->move);
                }
            }
            assert_false(scene.arena.exit_shut);
            assert_int_equal(moves, 7);
            assert_true(scene_count(THING_GEM_LARGE) > 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_boss_shows_every_move_and_can_be_beaten_unhurt_without_tools),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
