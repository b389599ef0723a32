// A duellist who has only a whip and boots, and goes by what is on the screen.
#include "content.h"
#include "tests/content/bosses/arenas.h"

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

// The middle of the stretch of sound stage that is nearest to a place.
static Fixed sound_ground_near(Fixed x) {
    const int column = tile_containing(x) - ARENA_WEAK_COLUMNS / 2;
    const int first = column - arena_place_in_pattern(&scene, column);
    return tile_start(first) + tile_start(ARENA_WEAK_COLUMNS + ARENA_PATTERN_COLUMNS) / 2;
}

// Steps to one side of a place: the side with more sound ground.
static Input keep_off(Fixed x, int distance_px) {
    const int way = sound_ground_near(x) < x ? -1 : 1;
    return -px_to(x) * way < distance_px ? toward(way * 8) : 0;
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
        return gulp->phase == BOSS_WARNING ? keep_off(FIXED(boss_plan_of(gulp)->aim_x_px), 30) : 0;
    }
    if (move == 1) {
        return gulp->phase == BOSS_ATTACKING && (int_abs(dx) < 50 || !me->grounded) ? leap() : 0;
    }
    // Each mouthful finds him standing still, and lands after he has moved on.
    const int tick = gulp->phase == BOSS_ATTACKING ? gulp->timer : 0;
    const int away_px = tick < 2 || tick > 86 ? 0 : tick < 48 ? 22 : -22;
    return toward(px_to(sound_ground_near(me->x) + gulp->facing * FIXED(away_px)));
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
        return keep_off(FIXED(boss_plan_of(plumb)->aim_x_px), 34);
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
        if (wave_comes && me->grounded && int_abs(px_to(wave->body.x)) > 28) {
            return 0;
        }
        return leap() | (wave_comes && me->grounded ? 0 : toward(dx));
    case BOSS_FALLING:
    case BOSS_OPEN:
        return int_abs(dx) > 36 ? toward(dx) : whip_at(dx);
    default:
        return toward(px_to(sound_ground_near(
            int_clamp(me->x, tile_start(31), tile_start(scene.plan.width - 31)))));
    }
}

// Heads for a place on the stage, over its holes and out of them.
static Input cross_to(Fixed x) {
    const Input way = toward(px_to(x));
    const Fixed ahead = me->x + buttons_axis(way, MOVE_LEFT, MOVE_RIGHT) * FIXED(2);
    const bool hole =
        !(tilemap_layers_at_point(&scene.terrain.map, ahead, ARENA_FLOOR_Y) & TILE_SUPPORT);
    return hole ? way | leap() : way;
}

// With his back to the beak he leans into the wind, whips each grub and hops the egg.
static Input against_gape(const Thing *cuckoo) {
    const int way = (int)cuckoo->facing;
    const Fixed near = cuckoo->body.x + way * FIXED(64);
    const int behind_px = px_to(sound_ground_near(near)) * way;
    const bool leans = player->mover.facing != way || behind_px > 24 ||
                       (px_to(cuckoo->body.x) * way > -56 && behind_px > -28);
    const Input lean = leans ? toward(way * 8) : 0;
    const Thing *grub = nearest(THING_NEST_GRUB);
    const Thing *egg = nearest(THING_BAD_EGG);
    if (grub && grub->pose == MORSEL_FLYING && px_to(grub->body.x) * way < 42) {
        return lean | (player->input & INPUT_WHIP ? 0 : INPUT_WHIP);
    }
    const bool egg_comes = egg && egg->pose == MORSEL_FLYING && px_to(egg->body.x) * way < 26;
    return egg_comes || me->y > ARENA_FLOOR_Y ? lean | leap() : lean;
}

// The middle of the weak stretch that is nearest.
static Fixed hole_near(Fixed x) {
    const Fixed ground = sound_ground_near(x);
    return ground + (x < ground ? -1 : 1) * tile_start(ARENA_PATTERN_COLUMNS) / 2;
}

static Input against_cuckoo(const Thing *cuckoo) {
    const Thing *call = nearest(THING_CUCKOO_CALL);
    const Thing *wave = nearest(THING_SHOCK_WAVE);
    if (wave && px_to(wave->body.x) * wave->facing < 10 && int_abs(px_to(wave->body.x)) < 60) {
        return int_abs(px_to(wave->body.x)) < 28 ? leap() : 0;
    }
    if (cuckoo->phase == BOSS_OPEN) {
        const int dx = px_to(cuckoo->body.x);
        return int_abs(dx) > 36 || me->y > ARENA_FLOOR_Y ? cross_to(cuckoo->body.x) : whip_at(dx);
    }
    if (cuckoo->phase != BOSS_WARNING && cuckoo->phase != BOSS_ATTACKING) {
        return cross_to(sound_ground_near(int_clamp(me->x, tile_start(29), tile_start(43))));
    }
    if (boss_plan_of(cuckoo)->move == CUCKOO_GAPE) {
        return against_gape(cuckoo);
    }
    if (boss_plan_of(cuckoo)->move == CUCKOO_SHOVE) {
        return toward(px_to(hole_near(me->x + cuckoo->facing * FIXED(8))));
    }
    // He answers each mimicry as he would the boss itself.
    return call->phase == MIMIC_GULP      ? against_gulp(cuckoo, 2)
           : call->phase == MIMIC_DOWAGER ? against_dowager(cuckoo, 1)
                                          : against_plumb(cuckoo, 0);
}

// Against the others he never steps off an edge of the stage, and hops over what stands in his way.
static Input with_care(Input input) {
    const int way = buttons_axis(input, MOVE_LEFT, MOVE_RIGHT);
    const Fixed heel = me->x + 4 * me->vx + way * FIXED(1);
    if (!(tilemap_layers_at_point(&scene.terrain.map, heel, ARENA_FLOOR_Y) & TILE_SUPPORT)) {
        const Input back = me->grounded ? 0 : toward(px_to(sound_ground_near(me->x)));
        return (Input)(input & ~(MOVE_LEFT | MOVE_RIGHT)) | back;
    }
    Body probe = *me;
    return way && body_shift_x(&probe, &scene.terrain, way * FIXED(3)) ? input | leap() : input;
}

// DUEL_FIRST and DUELS pick other seeds.
TEST(each_boss_shows_every_move_and_can_be_beaten_unhurt_without_tools) {
    EACH_ARENA {
        const uint32_t first = (uint32_t)testing_number("DUEL_FIRST", 0);
        for (uint32_t seed = first; seed < first + (uint32_t)testing_number("DUELS", 7); seed++) {
            const Thing *boss = enter(i, seed, 1);
            assert_int_equal(boss->kind, arenas[i].kind);
            scene_hold(0, 7 * (int)(seed % 8));
            unsigned moves = 0;
            while (scene.arena.exit_shut && scene.floor_ticks < 120 * TICKS_PER_SECOND) {
                moves |= (unsigned)(boss->phase == BOSS_ATTACKING) << boss_plan_of(boss)->move;
                scene_hold(arenas[i].kind == THING_CUCKOO ? against_cuckoo(boss)
                                                          : with_care(duel(boss)),
                           1);
                if (player->cause != CAUSE_NONE) {
                    fail_msg("seed %u: hurt on floor %d in move %d", seed, scene.run.floor,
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
