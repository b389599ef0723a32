#include "engine/entities/sleepers.h"
#include "engine/rng.h"
#include "tests/support/testing.h"

typedef struct {
    ENTITY_FIELDS;
    uint32_t serial;
} Ball;

static POOL_OF(Ball, POOL_MAX_CAPACITY) balls;

static Body random_body(Rng *rng) {
    Body body = {.half_width_px = (uint8_t)rng_range(rng, 1, 40), .height_px = 30};
    body.x = rng_range(rng, 0, tile_start(3 * POOL_COLUMNS));
    body.y = rng_range(rng, 0, tile_start(4));
    return body;
}

TEST(a_full_pool_refuses_and_then_uses_the_first_free_entry) {
    POOL_OF(Ball, 2) two = {0};
    const Ball ball = {.kind = 1};
    Ball *first = pool_add(POOL(&two), &ball);
    Ball *second = pool_add(POOL(&two), &ball);
    assert_null(pool_add(POOL(&two), &ball));
    pool_remove(POOL(&two), first);
    assert_int_equal(two.end, 2);
    assert_ptr_equal(pool_add(POOL(&two), &ball), first);
    pool_remove(POOL(&two), first);
    pool_remove(POOL(&two), second);
    assert_int_equal(two.end + two.count, 0);
}

TEST(an_id_stays_stale_until_its_entry_has_been_used_255_more_times) {
    ZERO(balls);
    Ball *ball = pool_add(POOL(&balls), &(Ball){.kind = 1});
    const EntityId id = pool_id(POOL(&balls), ball);
    assert_ptr_equal(pool_find(POOL(&balls), id), ball);
    for (int uses = 1; uses <= 255; uses++) {
        pool_remove(POOL(&balls), ball);
        assert_null(pool_find(POOL(&balls), id));
        ball = pool_add(POOL(&balls), &(Ball){.kind = 1});
        assert_int_equal(pool_find(POOL(&balls), id) != NULL, uses == 255);
        assert_null(pool_find(POOL(&balls), 0));
    }
}

TEST(a_search_finds_what_trying_every_entity_finds) {
    ZERO(balls);
    Rng rng = {1};
    int found = 0;
    while (pool_add(POOL(&balls), &(Ball){.body = random_body(&rng), .kind = 1})) {
    }
    for (int round = 0; round < 2000; round++) {
        Ball *ball = &balls.list[rng_range(&rng, 0, POOL_MAX_CAPACITY)];
        if (ball->kind == ENTITY_NONE) {
            pool_add(POOL(&balls), &(Ball){.body = random_body(&rng), .kind = 1});
        } else if (round % 3 == 0) {
            pool_remove(POOL(&balls), ball);
        } else {
            ball->body = random_body(&rng);
            pool_note_place(POOL(&balls), ball);
        }
        if (round % 100 == 0) {
            pool_reindex(POOL(&balls));
        }
        const Body area = random_body(&rng);
        PoolSearch search = pool_search(POOL(&balls), body_box(&area));
        for (int i = 0; i < POOL_MAX_CAPACITY; i++) {
            const Ball *each = &balls.list[i];
            if (each->kind != ENTITY_NONE && box_overlaps(body_box(&area), body_box(&each->body))) {
                assert_ptr_equal(pool_search_next(POOL(&balls), &search), each);
                found++;
            }
        }
        assert_null(pool_search_next(POOL(&balls), &search));
    }
    assert_true(found > 2000);
}

static int worth(EntityKind kind) {
    return kind;
}

TEST(a_full_store_gives_up_its_cheapest_for_something_dearer_only) {
    SLEEPERS_OF(AnySleeper, 2) store = {0};
    const Ball five = {.kind = 5, .body = {.x = FIXED(7) + 255, .y = FIXED(9)}};
    assert_non_null(sleepers_add(SLEEPERS(&store), &five, worth));
    assert_non_null(sleepers_add(SLEEPERS(&store), &(Ball){.kind = 3}, worth));
    assert_null(sleepers_add(SLEEPERS(&store), &(Ball){.kind = 3}, worth));
    assert_null(sleepers_add(SLEEPERS(&store), &(Ball){.kind = 9}, NULL));
    assert_ptr_equal(sleepers_add(SLEEPERS(&store), &(Ball){.kind = 4}, worth), &store.list[1]);
    assert_memory_equal(store.list, ((AnySleeper[]){{7, 9, 5}, {0, 0, 4}}), sizeof store.list);
    sleepers_remove(SLEEPERS(&store), 0);
    assert_memory_equal(store.list, ((AnySleeper[]){{0, 0, 4}, {0, 0, 0}}), sizeof store.list);
    assert_int_equal(store.count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_pool_refuses_and_then_uses_the_first_free_entry),
        cmocka_unit_test(an_id_stays_stale_until_its_entry_has_been_used_255_more_times),
        cmocka_unit_test(a_search_finds_what_trying_every_entity_finds),
        cmocka_unit_test(a_full_store_gives_up_its_cheapest_for_something_dearer_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
