#include "sim/thing_kinds.h"
#include "tests/support/mash.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#include "core/hash.h"

static void play(uint32_t seed, int ticks) {
    Rng rng = {seed};
    Input inputs[MAX_PLAYERS] = {0};
    for (int tick = 0; tick < ticks && scene.phase == PHASE_PLAYING; tick++) {
        mash(&rng, inputs);
        scene_step(inputs);
        for (int i = 0; i < scene.run.player_count; i++) {
            const Player *player = &scene.players[i];
            assert_true(player->status != PLAYER_ALIVE ||
                        body_fits(body_box(&player->mover.body), &scene.terrain));
        }
        for (int i = 0; i < scene.things.end; i++) {
            const Thing *thing = &scene.things.list[i];
            // A resting thing may be under a crusher for the few ticks until it notices.
            if (thing->kind != THING_NONE && !thing->holder &&
                !thing_has(thing, TRAIT_FIXED | TRAIT_ANCHORED | TRAIT_PHASES)) {
                const int lifts = scene.terrain.lift_count;
                scene.terrain.lift_count = 0;
                assert_true(body_fits(body_box(&thing->body), &scene.terrain));
                scene.terrain.lift_count = lifts;
            }
        }
    }
}

TEST(random_play_on_every_floor_puts_nothing_inside_rock) {
    int blasts = 0;
    for (uint32_t seed = 0; seed < 3; seed++) {
        for (int floor = 1; floor <= floor_count(RUN_CAMPAIGN); floor++) {
            scene_generate((RunSetup){.seed = seed, .floor = (uint16_t)floor, .player_count = 4});
            for (int i = 0; i < MAX_PLAYERS; i++) {
                scene_warp(i, scene.plan.width * (1 + i) / 5, scene.plan.height / 2);
                scene.players[i].bombs = 20;
            }
            play(seed + (uint32_t)floor, 1000);
            blasts += scene_events(EVENT_BLAST);
        }
    }
    assert_true(blasts > 100);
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
        scene.phase = PHASE_LEAVING;
        while (scene.phase != PHASE_PLAYING) {
            scene_hold(0, 1);
        }
        assert_int_equal(floor_print(), cold);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_on_every_floor_puts_nothing_inside_rock),
        cmocka_unit_test(
            a_seed_gives_the_same_floor_and_loot_whatever_came_before_and_whoever_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
