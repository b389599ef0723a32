// The Cuckoo's own moves. boss_test.c has what it shares with the other bosses.
#include "tests/content/bosses/arenas.h"

#define NEST_ARENA 3
#define WOUND 5

// Waits, on sound ground, until it warns of a move.
static Thing *await_move(uint32_t seed, uint8_t move, uint8_t stage) {
    Thing *cuckoo = enter(NEST_ARENA, seed, 1);
    stand_on_sound_stage();
    boss_plan_of(cuckoo)->move = move;
    scene.arena.stage = stage;
    cuckoo->health = (uint8_t)(cuckoo->health * (BOSS_STAGES - stage) / BOSS_STAGES - WOUND);
    HOLD_UNTIL(0, cuckoo->phase == BOSS_WARNING)
    return cuckoo;
}

static Thing *await_gape(uint32_t seed, uint8_t stage) {
    Thing *cuckoo = await_move(seed, CUCKOO_GAPE, stage);
    HOLD_UNTIL(0, cuckoo->phase == BOSS_ATTACKING)
    return cuckoo;
}

static void step_behind(const Thing *cuckoo) {
    player->mover = mover_standing(cuckoo->body.x - cuckoo->facing * FIXED(40), ARENA_FLOOR_Y);
}

// Runs the gape out, breaking each morsel of these kinds. Returns how many were broken.
static int break_morsels(const Thing *cuckoo, ThingKind kind, ThingKind other) {
    int broken = 0;
    step_behind(cuckoo);
    while (cuckoo->phase == BOSS_ATTACKING) {
        Thing *morsel = scene_count(kind) ? scene_find(kind) : NULL;
        morsel = !morsel && scene_count(other) ? scene_find(other) : morsel;
        broken += morsel && harm_thing(&scene, morsel, (Blow){.damage = 1, .cause = CAUSE_WHIP});
        scene_hold(0, 1);
    }
    return broken;
}

TEST(left_alone_it_eats_a_grub_and_mends_but_never_regains_a_stage) {
    Thing *cuckoo = await_gape(1, 1);
    const int health = cuckoo->health;
    step_behind(cuckoo);
    HOLD_UNTIL(0, cuckoo->phase != BOSS_ATTACKING)
    assert_int_equal(cuckoo->phase, BOSS_STALKING);
    assert_int_equal(cuckoo->health, health + 2);

    cuckoo = await_gape(1, 1);
    cuckoo->health += WOUND - 1;
    step_behind(cuckoo);
    HOLD_UNTIL(0, cuckoo->phase != BOSS_ATTACKING)
    assert_int_equal(cuckoo->health, scene.arena.full_health * 2 / 3);
}

TEST(with_the_grubs_gone_it_chokes_on_the_egg_and_their_number_varies) {
    unsigned counts = 0;
    for (uint32_t seed = 0; seed < 24; seed++) {
        const Thing *cuckoo = await_gape(seed, 2);
        const int health = cuckoo->health;
        counts |= 1U << break_morsels(cuckoo, THING_NEST_GRUB, THING_NEST_GRUB);
        assert_int_equal(cuckoo->phase, BOSS_OPEN);
        assert_int_equal(cuckoo->health, health - 6);
    }
    assert_int_equal(counts, 1 << 1 | 1 << 2 | 1 << 3);
}

TEST(whipping_everything_earns_nothing) {
    const Thing *cuckoo = await_gape(1, 0);
    assert_int_equal(break_morsels(cuckoo, THING_NEST_GRUB, THING_BAD_EGG), 2);
    assert_int_equal(cuckoo->phase, BOSS_STALKING);
    assert_int_equal(cuckoo->health, scene.arena.full_health - WOUND);
}

TEST(it_chokes_on_a_stone_or_a_bomb_but_leaves_a_tool_alone) {
    static const struct {
        ThingKind kind;
        int damage;
    } meals[] = {{THING_ROCK, 3}, {THING_BOMB, 10}, {THING_PICK, 0}};
    for (int i = 0; i < COUNT_OF(meals); i++) {
        const Thing *cuckoo = await_gape(1, 0);
        const int health = cuckoo->health;
        things_add(&scene.things, meals[i].kind, me->x, me->y)->timer = 120;
        step_behind(cuckoo);
        scene_hold(0, 45);
        assert_int_equal(health - cuckoo->health, meals[i].damage);
        assert_int_equal(cuckoo->phase, meals[i].damage ? BOSS_OPEN : BOSS_ATTACKING);
        assert_int_equal(player->cause, CAUSE_NONE);
    }
}

TEST(the_wind_draws_a_player_to_the_beak_which_bites_once) {
    const Thing *cuckoo = await_gape(1, 0);
    HOLD_UNTIL(0, player->cause != CAUSE_NONE)
    assert_int_equal(player->cause, CAUSE_THING + THING_CUCKOO);
    assert_int_equal(cuckoo->phase, BOSS_STALKING);
}

static bool escapes_shove(uint32_t seed, int column, Input way) {
    Thing *cuckoo = enter(NEST_ARENA, seed, 1);
    stand_at(column, ARENA_FLOOR_ROW - 1);
    cuckoo->body.x = me->x + FIXED(seed % 2 ? 8 : -8);
    boss_plan_of(cuckoo)->move = CUCKOO_SHOVE;
    scene.arena.stage = BOSS_STAGES - 1;
    HOLD_UNTIL(0, cuckoo->phase == BOSS_WARNING)
    scene_hold(0, 20);
    HOLD_UNTIL(me->y > ARENA_FLOOR_Y ? 0 : way, cuckoo->phase == BOSS_STALKING)
    return player->cause == CAUSE_NONE;
}

TEST(a_run_to_a_hole_or_off_the_stage_always_escapes_the_shove) {
    for (int column = ARENA_LEFT_COLUMN; column <= ARENA_RIGHT_COLUMN; column++) {
        const uint32_t seed = (uint32_t)column;
        assert_true(escapes_shove(seed, column, MOVE_LEFT) ||
                    escapes_shove(seed, column, MOVE_RIGHT));
    }
}

TEST(it_mimics_two_bosses_and_at_last_all_three_and_shows_which_first) {
    static const ThingKind shots[MIMIC_COUNT] = {[MIMIC_GULP] = THING_CUCKOO_SPIT,
                                                 [MIMIC_DOWAGER] = THING_GRAVE_HAND,
                                                 [MIMIC_PLUMB] = THING_SHOCK_WAVE};
    unsigned firsts = 0;
    for (uint32_t seed = 0; seed < 12; seed++) {
        const uint8_t stage = 1 + seed % 2;
        const Thing *cuckoo = await_move(seed, CUCKOO_MIMIC, stage);
        firsts |= 1U << scene_find(THING_CUCKOO_CALL)->pose;
        unsigned shown = 0;
        unsigned made = 0;
        while (boss_plan_of(cuckoo)->move == CUCKOO_MIMIC) {
            shown |= (unsigned)(cuckoo->phase == BOSS_WARNING)
                     << scene_find(THING_CUCKOO_CALL)->pose;
            player->shield_ticks = UINT8_MAX;
            scene_hold(0, 1);
            for (int part = 0; part < MIMIC_COUNT; part++) {
                made |= (unsigned)(scene_count(shots[part]) > 0) << part;
            }
            assert_int_equal(made & ~shown, 0);
        }
        assert_int_equal(__builtin_popcount(made), stage + 1);
        scene_hold(0, 1);
        assert_int_equal(scene_count(THING_CUCKOO_CALL), 0);
    }
    assert_int_equal(firsts, 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_alone_it_eats_a_grub_and_mends_but_never_regains_a_stage),
        cmocka_unit_test(with_the_grubs_gone_it_chokes_on_the_egg_and_their_number_varies),
        cmocka_unit_test(whipping_everything_earns_nothing),
        cmocka_unit_test(it_chokes_on_a_stone_or_a_bomb_but_leaves_a_tool_alone),
        cmocka_unit_test(the_wind_draws_a_player_to_the_beak_which_bites_once),
        cmocka_unit_test(a_run_to_a_hole_or_off_the_stage_always_escapes_the_shove),
        cmocka_unit_test(it_mimics_two_bosses_and_at_last_all_three_and_shows_which_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
