#include "tests/support/mash.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#include "content.h"
#include "engine/hash.h"

static void play(uint32_t seed, int ticks) {
    Rng rng = {seed};
    Input inputs[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < ticks && scene.phase == PHASE_PLAYING; tick++) {
        mash(&rng, inputs);
        scene_step(inputs);
    }
}

// The floor's tiles, and the kind and contents of everything awake round its entrance.
static uint32_t floor_print(void) {
    uint32_t hash = 0;
    scene_load_all();
    for (int i = 0; i < scene.plan.width * scene.plan.height; i++) {
        hash = hash_mix(hash,
                        tilemap_at(&scene.terrain.map, i % scene.plan.width, i / scene.plan.width));
    }
    for (int i = 0; i < scene.things.end; i++) {
        const Thing *thing = &scene.things.list[i];
        hash =
            hash_place(hash_place(hash, thing->kind, thing->phase), thing->home_x, thing->home_y);
    }
    return hash;
}

TEST(a_seed_gives_the_same_floor_and_loot_whatever_came_before_and_whoever_plays) {
    ZERO(scene);
    scene_generate((RunSetup){.seed = 77, .floor = 2, .player_count = 1});
    const uint32_t cold = floor_print();
    for (uint8_t players = 1; players <= MAX_PLAYERS; players++) {
        scene_generate((RunSetup){.seed = 5, .floor = 3, .player_count = 4});
        assert_int_not_equal(floor_print(), cold);
        play(players, 300); // and abandon it
        scene_generate((RunSetup){.seed = 77, .floor = 1, .player_count = players});
        play(players, 50 * players);
        scene_next_floor();
        assert_int_equal(floor_print(), cold);
    }
}

// Counts the jumps from one press. Before each tick it may mispredict eight, and roll them back.
static int jumps_from_press_at(int press_tick, bool rolls_back) {
    static Game saved;
    scene_draw("............\n............\n............\n1...........\n##..........\n"
               "##..........\n##..........\n##..........\n");
    int jumps = 0;
    for (int tick = 0; tick < 70; tick++) {
        if (rolls_back) {
            saved = scene;
            scene_hold(tick == press_tick ? MOVE_LEFT : MOVE_JUMP, 8);
            scene = saved;
        }
        const int before = scene_events(EVENT_JUMP);
        scene_hold(MOVE_RIGHT | (tick == press_tick ? MOVE_JUMP : 0), 1);
        jumps += scene_events(EVENT_JUMP) - before;
    }
    return jumps;
}

TEST(a_late_or_early_jump_is_the_same_under_rollback) {
    int ignored = 0;
    for (int tick = 0; tick < 55; tick++) {
        const int jumps = jumps_from_press_at(tick, false);
        const uint32_t hash = scene_hash();
        assert_in_range(jumps, 0, 1);
        assert_int_equal(jumps_from_press_at(tick, true), jumps);
        assert_int_equal(scene_hash(), hash);
        ignored += !jumps;
    }
    assert_in_range(ignored, 1, 54); // the presses span the ledge, the fall and the landing
}

TEST(a_creatures_noises_carry_its_kind) {
    const ThingKind kinds[] = {THING_HOPPER, THING_MOTH, THING_HOARBACK};
    const EventKind noises[] = {EVENT_LEAP, EVENT_FLUTTER, EVENT_CLANK};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        scene_draw("......\n......\n1.....\n");
        scene_add(kinds[i], 1, kinds[i] == THING_MOTH ? 0 : 2);
        for (int tick = 0; scene_events(noises[i]) == 0; tick++) {
            assert_true(tick < 100);
            scene_hold(kinds[i] == THING_HOARBACK ? INPUT_WHIP : 0, 1);
        }
        for (int j = 0; j < scene.events.count; j++) {
            const Event *event = &scene.events.list[j];
            assert_true(event->kind != noises[i] || event->value == kinds[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_seed_gives_the_same_floor_and_loot_whatever_came_before_and_whoever_plays),
        cmocka_unit_test(a_late_or_early_jump_is_the_same_under_rollback),
        cmocka_unit_test(a_creatures_noises_carry_its_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
