#include "game/gen/dice.h"
#include "game/gen/paint.h"
#include "tests/game/gen/plans.h"

static Tile first[CHUNK_ROWS * CHUNK_COLUMNS][CHUNK_TILES];

static void repaint(const FloorPlan *plan, int chunk, int columns) {
    Tile tiles[CHUNK_TILES];
    bytes_fill(tiles, chunk, sizeof tiles);
    paint_chunk(tiles, plan, chunk % columns, chunk / columns);
    assert_memory_equal(tiles, first[chunk], sizeof tiles);
}

static void paints_alike_in_any_order(const FloorPlan *plan) {
    const int columns = (plan->width + CHUNK_SIDE - 1) / CHUNK_SIDE;
    const int count = columns * ((plan->height + CHUNK_SIDE - 1) / CHUNK_SIDE);
    for (int i = 0; i < count; i++) {
        paint_chunk(first[i], plan, i % columns, i / columns);
    }
    for (int i = count - 1; i >= 0; i--) {
        repaint(plan, i, columns);
    }
    const Shuffle order = dice_shuffle(count);
    for (int i = 0; i < count; i++) {
        seed_random((uint32_t)i); // as if anything else had been generated in between
        repaint(plan, shuffle_at(order, i), columns);
    }
}

TEST(chunks_painted_forwards_backwards_and_shuffled_are_the_same) {
    each_plan(10, ANY_BUILDER, paints_alike_in_any_order);
}

// The game spreads stages over ticks, and other floors and chunks may be made between them.
static void plans_alike_with_interruptions(const FloorPlan *plan) {
    static FloorPlan again;
    bytes_fill(&again, 0xA5, sizeof again);
    plan_start(&again, plan_seed, plan_floor);
    while (again.stage < PLAN_STAGES) {
        paint_chunk(first[0], plan, 0, 0);
        plan_advance(&again);
    }
    assert_memory_equal(&again, plan, sizeof again);
}

TEST(a_plan_is_the_same_whatever_happens_between_its_stages) {
    each_plan(10, ANY_BUILDER, plans_alike_with_interruptions);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chunks_painted_forwards_backwards_and_shuffled_are_the_same),
        cmocka_unit_test(a_plan_is_the_same_whatever_happens_between_its_stages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
