// Arenas with two exits, and the branch that the party chooses there.
#include "chapters.h"
#include "game/sim/floor/exits.h"
#include "tests/support/scene.h"
#include "tests/support/testing.h"

#define SINKHOLE (1U << CHAPTER_SINKHOLE)
#define ARCHIVE (1U << CHAPTER_ARCHIVE)

static void start_arena(int floor, int players, ChapterSet branch) {
    scene_generate((RunSetup){
        .seed = 5, .floor = (uint16_t)floor, .player_count = (uint8_t)players, .branch = branch});
}

static void remove_boss(void) {
    things_remove(&scene.things, things_find(&scene.things, scene.arena.boss));
    HOLD_UNTIL(0, !scene.arena.exit_shut)
}

// Returns whether they got in.
static bool try_exit(int player, bool side) {
    scene_warp_to_exit(player, side);
    for (int tick = 0; tick < 30 && scene.players[player].status == PLAYER_ALIVE; tick++) {
        Input inputs[MAX_PLAYERS] = {MOVE_DOWN, MOVE_DOWN, MOVE_DOWN, MOVE_DOWN}; // nobody idles
        inputs[player] = tick % 2 ? MOVE_UP : 0;
        scene_step(inputs);
    }
    return scene.players[player].status == PLAYER_EXITED;
}

static Chapter next_chapter(void) {
    const int floor = scene.run.floor;
    HOLD_UNTIL(0, scene.phase == PHASE_PLAYING && scene.run.floor == floor + 1)
    return scene.plan.spec.chapter;
}

TEST(each_exit_of_the_first_two_arenas_leads_to_its_own_chapter_whatever_was_planned) {
    const struct {
        int floor;
        Chapter main, side;
    } forks[] = {{8, CHAPTER_GLACIER, CHAPTER_SINKHOLE}, {15, CHAPTER_TEMPLE, CHAPTER_ARCHIVE}};
    for (int i = 0; i < 4 * COUNT_OF(forks); i++) {
        const bool side = i & 1;
        start_arena(forks[i / 4].floor, 1, i & 2 ? SINKHOLE | ARCHIVE : USUAL_BRANCH);
        assert_false(try_exit(0, side));
        remove_boss();
        assert_true(try_exit(0, side));
        assert_int_equal(next_chapter(), side ? forks[i / 4].side : forks[i / 4].main);
    }
}

TEST(the_party_goes_with_the_most_and_in_a_tie_with_the_first) {
    for (int players = 2; players <= MAX_PLAYERS; players++) {
        for (unsigned votes = 0; votes < 1U << players; votes++) {
            start_arena(8, players, USUAL_BRANCH);
            remove_boss();
            for (int i = 0; i < players; i++) {
                assert_true(try_exit(i, votes >> i & 1));
            }
            const int lead = 2 * __builtin_popcount(votes) - players;
            const bool side = lead ? lead > 0 : votes & 1;
            assert_int_equal(next_chapter(), side ? CHAPTER_SINKHOLE : CHAPTER_GLACIER);
        }
    }
}

TEST(the_branches_meet_again_on_the_same_floors) {
    static FloorPlan usual;
    for (int floor = 12; floor <= 22; floor += 7) {
        start_arena(floor, 1, USUAL_BRANCH);
        usual = scene.plan;
        start_arena(floor, 1, SINKHOLE | ARCHIVE);
        assert_memory_equal(usual.rooms, scene.plan.rooms, sizeof usual.rooms);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            each_exit_of_the_first_two_arenas_leads_to_its_own_chapter_whatever_was_planned),
        cmocka_unit_test(the_party_goes_with_the_most_and_in_a_tie_with_the_first),
        cmocka_unit_test(the_branches_meet_again_on_the_same_floors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
