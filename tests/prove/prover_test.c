#include "engine/rng.h"
#include "tests/support/picture.h"
#include "tests/support/testing.h"
#include "tools/prove/prover.h"

#include <string.h>

// Whether E can be reached from everywhere that open tiles join to it, both as
// drawn and mirrored; the two must agree. U is an unknown tile.
static bool is_proven(const char *text) {
    const Picture *picture = picture_read(text);
    bool proven[2];
    for (int mirror = 0; mirror < 2; mirror++) {
        Tile tiles[PICTURE_MAX_TILES];
        for (int i = 0; i < picture->width * picture->height; i++) {
            const int x = i % picture->width;
            const int from = mirror ? i - x + picture->width - 1 - x : i;
            const Tile tile = picture->marks[from] == 'U' ? TILE_UNKNOWN : picture->tiles[from];
            const bool flips = mirror && (tile_layers(tile) & TILE_SLOPE);
            tiles[i] = flips ? (Tile)(TILE_SLOPE_LEFT + TILE_SLOPE_RIGHT - tile) : tile;
        }
        int x = 0;
        int y = 0;
        picture_find(picture, 'E', &x, &y);
        if (mirror) {
            x = picture->width - 1 - x;
        }
        Prover *prover = prover_new(picture->width, picture->height);
        prover_set_tiles(prover, tiles);
        prover_enter(prover, x, y);
        Place stuck;
        proven[mirror] = prover_all_reach(prover, (Box){0, 0, picture->width, picture->height},
                                          (Box){x, y, x + 1, y + 1}, &stuck);
        prover_free(prover);
    }
    assert_int_equal(proven[0], proven[1]);
    return proven[0];
}

TEST(a_wall_of_three_can_be_climbed_and_one_of_four_cannot) {
    assert_true(is_proven("....\n..E.\n..##\n..##\n..##\n"));
    assert_false(is_proven("....\n..E.\n..##\n..##\n..##\n..##\n"));
}

TEST(a_plank_two_up_can_be_reached_and_one_three_up_cannot) {
    assert_true(is_proven(".E.\n===\n...\n"));
    assert_false(is_proven(".E.\n===\n...\n...\n"));
}

TEST(a_gap_of_four_can_be_jumped_and_one_of_six_cannot) {
    assert_true(is_proven("......\n......\n......\n.....E\n#!!!!#\n"));
    assert_false(is_proven("........\n........\n........\n.......E\n#!!!!!!#\n"));
}

TEST(a_slope_is_no_way_past_a_corner_of_rock_over_it) {
    assert_true(is_proven("#####...\n#......E\n#.../###\n#../####\n########\n"));
    assert_false(is_proven("####....\n####...E\n#.../###\n#../####\n########\n"));
}

TEST(a_drop_of_eight_is_safe_and_one_of_nine_is_not) {
    assert_true(is_proven("..\n#.\n#.\n#.\n#.\n#.\n#.\n#.\n#E\n"));
    assert_false(is_proven(".\n=\n.\n.\n.\n.\n.\n.\n.\n.\nE\n"));
    assert_true(is_proven("..\n==\n..\n..\n..\n..\n..\n..\n..\n.E\n~#\n"));
}

TEST(holes_tunnels_ladders_and_slopes_are_passed) {
    assert_true(is_proven(".....\n##.##\n##.##\nE..##\n"));
    assert_true(is_proven("....E\n..H##\n..H##\n..H##\n..H##\n..H##\n..H##\n"));
    assert_true(is_proven(".....\n#H###\n#H###\n#H###\n#H..E\n"));
    assert_true(is_proven("###..E\n##../#\n#../##\n../###\n./####\n"));
    assert_true(is_proven("......\n......\n......\n.....E\n**!!**\n"));
}

TEST(a_swimmer_gets_under_a_wall_and_up_a_bank_of_two_but_not_three) {
    assert_true(is_proven("..###..\n..###.E\n#~###~#\n#~###~#\n#~~~~~#\n"));
    assert_true(is_proven("...\n..E\n..#\n..#\n~~#\n"));
    assert_false(is_proven("...\n..E\n..#\n..#\n..#\n~~#\n"));
}

TEST(spikes_can_be_walked_through_but_not_dropped_on) {
    assert_true(is_proven(".^^^^^^^^E\n"));
    assert_false(is_proven("..###\n#.###\n#.###\n#^..E\n"));
}

TEST(a_crumbling_bridge_is_not_relied_on) {
    assert_true(is_proven("..........\n.........E\n#========#\n#!!!!!!!!#\n"));
    assert_false(is_proven("..........\n.........E\n#&&&&&&&&#\n#!!!!!!!!#\n"));
    // The pit under one counts, although it starts closed.
    assert_false(is_proven("E....\n#&###\n#.###\n#.###\n#.###\n#.###\n"));
}

TEST(an_unknown_tile_is_not_relied_on) {
    assert_true(is_proven("....\n...E\n.###\n.###\n.###\n"));
    assert_false(is_proven("....\n...E\n.U##\n.###\n.###\n"));
}

TEST(a_sealed_pocket_does_not_count_even_under_a_slope) {
    assert_true(is_proven("....\nE/\\.\n#..#\n"));
}

static const char *const playground = "..........................\n"
                                      "..........................\n"
                                      ".E..==H==......#....**....\n"
                                      "####..H........#..........\n"
                                      "......H..../\\.......==....\n"
                                      "......H.../##\\............\n"
                                      "..#...H../####\\...#~~~#...\n"
                                      "####*********#######~~####\n";

// Taps toward a place's start, as a player could, and says whether it got there exactly.
static bool taps_to_start(Mover mover, const Terrain *terrain, const Mover *start) {
    for (int tap = 0; tap < 40; tap++) {
        const int dx = int_sign(start->body.x - mover.body.x);
        const int dy = mover.mode == MOVER_CLIMBING ? int_sign(start->body.y - mover.body.y) : 0;
        const unsigned across = dx < 0 ? MOVE_LEFT : MOVE_RIGHT;
        const unsigned along = dy < 0 ? MOVE_UP : MOVE_DOWN;
        mover_step(&mover, terrain, (dx ? across : 0) | (dy ? along : 0), NULL);
        for (int tick = 0; tick < 8; tick++) {
            mover_step(&mover, terrain, 0, NULL);
        }
    }
    return mover.body.x == start->body.x && mover.body.y == start->body.y &&
           mover.mode == start->mode;
}

TEST(wherever_random_play_rests_is_a_proven_place_whose_start_can_be_reached) {
    const Picture *picture = picture_read(playground);
    Prover *prover = prover_new(picture->width, picture->height);
    prover_set_tiles(prover, picture->tiles);
    prover_enter(prover, 1, 2);
    const Terrain *terrain = prover_terrain(prover);
    Rng rng = {7};
    Mover mover = mover_standing(tile_middle(1), tile_start(3));
    unsigned modes = 0;
    for (int round = 0; round < 1500; round++) {
        for (int burst = 0; burst < 4; burst++) {
            const unsigned buttons = (unsigned)rng_range(&rng, 0, 32);
            for (int tick = rng_range(&rng, 1, 30); tick > 0; tick--) {
                mover_step(&mover, terrain, buttons, NULL);
                assert_true(prover_may_enter(prover, mover_column(&mover),
                                             tile_containing(body_middle_y(&mover.body))));
            }
        }
        for (int tick = 0; tick < 120; tick++) {
            mover_step(&mover, terrain, 0, NULL);
        }
        Place place;
        Mover start;
        assert_true(place_of(&mover, terrain, &place));
        assert_true(place_start(place, terrain, &start));
        assert_true(taps_to_start(mover, terrain, &start));
        modes |= 1U << mover.mode;
    }
    assert_int_equal(modes, 0xF);
    prover_free(prover);
}

TEST(kept_results_give_the_same_answers_as_a_fresh_search) {
    const Picture *picture = picture_read(playground);
    const Box all = {0, 0, picture->width, picture->height};
    const Box goal = {1, 2, 2, 3};
    Tile tiles[PICTURE_MAX_TILES];
    Prover *kept = prover_new(picture->width, picture->height);
    Rng rng = {11};
    int proven = 0;
    for (int round = 0; round < 150; round++) {
        memcpy(tiles, picture->tiles, sizeof tiles);
        const int x = rng_range(&rng, 3, picture->width);
        for (int y = rng_range(&rng, 0, 6); y < 7; y++) {
            tiles[y * picture->width + x] = TILE_ROCK;
        }
        Prover *provers[] = {kept, prover_new(picture->width, picture->height)};
        bool answers[2];
        for (int i = 0; i < 2; i++) {
            Place stuck;
            prover_set_tiles(provers[i], tiles);
            prover_enter(provers[i], goal.left, goal.top);
            answers[i] = prover_all_reach(provers[i], all, goal, &stuck);
        }
        assert_int_equal(answers[0], answers[1]);
        proven += answers[0];
        prover_free(provers[1]);
    }
    assert_in_range(proven, 10, 140);
    prover_free(kept);
}

static void play_every_move(Moves *moves, const Ground *ground) {
    for (int i = 0; i < ground->place_count; i++) {
        for (int macro = 0; macro < MACRO_COUNT; macro++) {
            if (!(moves->played[ground->places[i]] & MACRO_BIT(macro))) {
                moves_play(moves, ground, ground->places[i], macro);
            }
        }
    }
}

TEST(a_move_that_is_kept_when_a_tile_changes_still_ends_where_it_did) {
    const Picture *picture = picture_read("......\n......\n..#...\n..#.H.\n..#.H.\n./#~H.\n");
    const int area = picture->width * picture->height;
    Ground *ground = ground_new(picture->width, picture->height);
    Moves kept = moves_new(ground);
    Moves again = moves_new(ground);
    Tile tiles[PICTURE_MAX_TILES];
    for (int changed = 1; changed < area; changed++) {
        moves_forget(&kept, ground_set_tiles(ground, picture->tiles));
        ground_enter(ground, 0, 0);
        play_every_move(&kept, ground);
        memcpy(tiles, picture->tiles, sizeof tiles);
        tiles[changed] = tiles[changed] == TILE_AIR ? TILE_ROCK : TILE_AIR;
        moves_forget(&kept, ground_set_tiles(ground, tiles));
        assert_true(kept.list->len > 0);
        for (guint i = 0; i < kept.list->len; i++) {
            const Move *move = moves_at(&kept, (int)i);
            const int index = moves_play(&again, ground, move->from, move->macro);
            assert_int_equal(moves_at(&again, index)->to, move->to);
        }
    }
    moves_free(&kept);
    moves_free(&again);
    ground_free(ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_of_three_can_be_climbed_and_one_of_four_cannot),
        cmocka_unit_test(a_plank_two_up_can_be_reached_and_one_three_up_cannot),
        cmocka_unit_test(a_gap_of_four_can_be_jumped_and_one_of_six_cannot),
        cmocka_unit_test(a_slope_is_no_way_past_a_corner_of_rock_over_it),
        cmocka_unit_test(a_drop_of_eight_is_safe_and_one_of_nine_is_not),
        cmocka_unit_test(holes_tunnels_ladders_and_slopes_are_passed),
        cmocka_unit_test(a_swimmer_gets_under_a_wall_and_up_a_bank_of_two_but_not_three),
        cmocka_unit_test(spikes_can_be_walked_through_but_not_dropped_on),
        cmocka_unit_test(a_crumbling_bridge_is_not_relied_on),
        cmocka_unit_test(an_unknown_tile_is_not_relied_on),
        cmocka_unit_test(a_sealed_pocket_does_not_count_even_under_a_slope),
        cmocka_unit_test(wherever_random_play_rests_is_a_proven_place_whose_start_can_be_reached),
        cmocka_unit_test(kept_results_give_the_same_answers_as_a_fresh_search),
        cmocka_unit_test(a_move_that_is_kept_when_a_tile_changes_still_ends_where_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
