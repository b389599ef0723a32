// No one tactic answers most creatures. A player runs down a flat corridor, past one creature, and
// taps the whip without looking. GAUNTLET_SEED picks another set of tries.
#include "content/define.h"
#include "tests/content/creatures.h"

#define TRIES 100
#define CREATURE_X 26
#define FINISH_X 42

static bool is_of_land_or_air(ThingKind kind) {
    const unsigned where = kind_spawns(kind).where;
    return where && !(where & SPAWN_IN_WATER) && (kind_traits(kind) & CREATURE) == CREATURE;
}

// The start, the way that the creature faces and the moment of the first lash all vary.
static bool gets_past(ThingKind kind, bool whips, Rng *luck) {
    scene_draw("################################################\n"
               "#..............................................#\n"
               "#..............................................#\n"
               "#..............................................#\n"
               "#........1.....................................#\n"
               "################################################\n");
    scene.rng.state = rng_next(luck);
    scene.floor_ticks = (uint32_t)rng_range(luck, 0, 256);
    player->mover.body.x += FIXED(rng_range(luck, 0, 64));
    Thing *creature =
        kind_spawns(kind).where & SPAWN_ON_GROUND || !(kind_traits(kind) & TRAIT_FLIES)
            ? stand(kind, CREATURE_X, FLOOR_Y)
            : hang(kind, CREATURE_X);
    creature->facing = rng_range(luck, 0, 2) ? 1 : -1;
    const int first_lash = rng_range(luck, 0, 32);
    for (int tick = 0; player->mover.body.x < tile_start(FINISH_X); tick++) {
        const bool taps = whips && tick >= first_lash && tick % 2;
        scene_hold(MOVE_RIGHT | (taps ? INPUT_WHIP : 0), 1);
        if (player->health < FULL_HEALTH || player->burn_ticks > 0) {
            return false;
        }
        assert_true(tick < 20 * TICKS_PER_SECOND);
    }
    return true;
}

static int percent_unhurt(ThingKind kind, bool whips) {
    Rng luck = {(uint64_t)testing_number("GAUNTLET_SEED", 1) << 16 | kind};
    int unhurt = 0;
    for (int i = 0; i < TRIES; i++) {
        unhurt += gets_past(kind, whips, &luck);
    }
    return 100 * unhurt / TRIES;
}

// A kind is beaten if half of the tries, or more, get past it unhurt.
TEST(running_gets_past_at_most_a_third_of_the_kinds_with_or_without_the_whip) {
    int kinds = 0;
    int beaten[2] = {0};
    print_message("%-16s running whipping\n", "% unhurt");
    for (ThingKind kind = 1; kind < (ThingKind)kind_count; kind++) {
        if (is_of_land_or_air(kind)) {
            const int running = percent_unhurt(kind, false);
            const int whipping = percent_unhurt(kind, true);
            print_message("%-16s %7d %8d\n", kind_rows[kind].name, running, whipping);
            kinds++;
            beaten[0] += running >= 50;
            beaten[1] += whipping >= 50;
        }
    }
    print_message("of %d kinds, running beats %d, and whipping too %d\n", kinds, beaten[0],
                  beaten[1]);
    assert_true(3 * beaten[0] <= kinds && 3 * beaten[1] <= kinds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(running_gets_past_at_most_a_third_of_the_kinds_with_or_without_the_whip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
