// What holds for every creature that a slot can wake.
#include "content.h"
#include "tests/content/creatures.h"
#include "tests/support/invariants.h"
#include "tests/support/mash.h"

static bool is_creature(ThingKind kind) {
    const KindRules rules = kind_rules(kind);
    return kind_spawns(kind).where && (rules.traits & TRAIT_LIVING) &&
           (rules.traits & TRAIT_HOSTILE);
}

#define EACH_CREATURE(kind)                                                                        \
    for (ThingKind kind = 1; (kind) < (ThingKind)kind_count; (kind)++)                             \
        if (is_creature(kind))

static void add_three(ThingKind kind) {
    for (int x = 11; x <= 13; x++) {
        const unsigned where = kind_spawns(kind).where;
        if (where & SPAWN_UNDER_ROOF) {
            hang(kind, x);
        } else {
            stand(kind, x, where & SPAWN_IN_WATER ? 6 : 3);
        }
    }
}

TEST(every_chapter_has_its_own_walkers_and_its_own_kinds_on_the_roof) {
    for (int chapter = 0; chapter < CHAPTER_ABYSS; chapter++) {
        unsigned where = 0;
        for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
            const KindRules rules = kind_rules(kind);
            const bool debuts = (kind_spawns(kind).chapters & ((2 << chapter) - 1)) == 1 << chapter;
            where |= debuts && (rules.traits & TRAIT_LIVING) ? kind_spawns(kind).where : 0;
        }
        assert_true((where & SPAWN_ON_GROUND) && (where & SPAWN_UNDER_ROOF));
    }
}

TEST(none_warns_or_shoots_at_a_player_who_is_out_of_sight) {
    EACH_CREATURE(kind) {
        // A moat of air keeps the walkers where they are.
        scene_draw("###############\n"
                   "...............\n"
                   "...............\n"
                   ".1.............\n"
                   "###.......#####\n"
                   "###.......#~~~#\n"
                   "###.......#~~~#\n");
        if (kind == THING_TOMB_BURR) {
            continue; // it has no attack, and goes wherever the rock leads
        }
        add_three(kind);
        scene_hold(0, 300);
        for (EventKind noise = EVENT_FLUTTER; noise <= EVENT_SNAP; noise++) {
            assert_int_equal(scene_events(noise), 0);
        }
        assert_int_equal(scene.things.count, 3);
    }
}

static void doze(Thing *thing) {
    if (thing->kind != THING_NONE && !thing->holder && thing_has(thing, TRAIT_HOSTILE)) {
        store_put(&scene.store, thing);
        things_remove(&scene.things, thing);
        store_take(&scene.store, scene.store.count - 1, &scene.things);
    }
}

TEST(none_ends_in_rock_in_a_brawl_on_rough_ground_even_if_put_to_sleep_midway) {
    Rng rng = {1};
    EACH_CREATURE(kind) {
        for (int round = 0; round < 4; round++) {
            scene_draw("####################\n"
                       "#...#..........#...#\n"
                       "#......==..........#\n"
                       "#.1.............2..#\n"
                       "#.==../\\...===..#..#\n"
                       "#..../###~~~~~~##\\.#\n"
                       "#^../####~~~~~~#####\n");
            add_three(kind);
            Input inputs[MAX_PLAYERS] = {0};
            for (int tick = 0; tick < 600; tick++) {
                for (int i = 0; i < 2; i++) {
                    scene.players[i].health = scene.players[i].health ? UINT8_MAX : 0;
                    scene.players[i].bombs = 0;
                }
                mash(&rng, inputs);
                scene_step(inputs);
                doze(&scene.things.list[rng_range(&rng, 0, MAX_THINGS)]);
                invariants_check();
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_chapter_has_its_own_walkers_and_its_own_kinds_on_the_roof),
        cmocka_unit_test(none_warns_or_shoots_at_a_player_who_is_out_of_sight),
        cmocka_unit_test(none_ends_in_rock_in_a_brawl_on_rough_ground_even_if_put_to_sleep_midway),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
