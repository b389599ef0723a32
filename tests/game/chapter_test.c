// How a run is put together from definitions. It has chapters of its own, as many as there is
// room for, whose numbers, order and depths all disagree.
#define chapter_count test_chapter_count
#define chapter_rows test_chapter_rows
#define chapter_order test_chapter_order
#include "game/chapter.c"        // NOLINT(bugprone-suspicious-include): to read the tables below
#include "game/gen/floor_spec.c" // NOLINT(bugprone-suspicious-include)
#include "tests/support/testing.h"

static ChapterDef defs[MAX_CHAPTERS];

#define FOUR_ROWS(n)                                                                               \
    {.def = &defs[n]}, {.def = &defs[(n) + 1]}, {.def = &defs[(n) + 2]}, {                         \
        .def = &defs[(n) + 3]                                                                      \
    }
const int chapter_count = MAX_CHAPTERS;
const ContentRow chapter_rows[MAX_CHAPTERS] = {FOUR_ROWS(0), FOUR_ROWS(4), FOUR_ROWS(8),
                                               FOUR_ROWS(12)};
const uint16_t chapter_order[MAX_CHAPTERS] = {9, 2, 14, 7, 0, 11, 4, 13, 6, 15, 1, 8, 3, 12, 5, 10};

// The chapter that comes at a place in the campaign.
static Chapter nth(int place) {
    return (Chapter)((15 + place * 7) % MAX_CHAPTERS);
}

// Every chapter gets as many floors as it can have. A floor's `crowd` says which it is.
static int fill_campaign(__attribute__((unused)) void **state) {
    ZERO(defs);
    for (int place = 0; place < MAX_CHAPTERS; place++) {
        ChapterDef *def = &defs[nth(place)];
        def->depth = (uint8_t)(DEPTH_STEP * (place + 1));
        for (int i = 0; i < CHAPTER_MAX_FLOORS; i++) {
            def->floors[i] = (FloorSpec){.builder = BUILDER_PATH, .crowd = (uint8_t)i};
        }
    }
    return 0;
}

TEST(sixteen_full_chapters_are_played_by_depth) {
    assert_int_equal(floor_count(RUN_CAMPAIGN, USUAL_BRANCH), 16 * CHAPTER_MAX_FLOORS);
    for (int i = 0; i < 16 * CHAPTER_MAX_FLOORS; i++) {
        const FloorSpec spec = floor_spec(floor_id(RUN_CAMPAIGN, i + 1));
        assert_int_equal(spec.chapter, nth(i / CHAPTER_MAX_FLOORS));
        assert_int_equal(spec.crowd, i % CHAPTER_MAX_FLOORS);
    }
}

TEST(a_chapter_ends_at_its_first_floor_with_no_builder) {
    defs[nth(0)].floors[2].builder = BUILDER_NONE;
    assert_int_equal(floor_spec(floor_id(RUN_CAMPAIGN, 2)).chapter, nth(0));
    assert_int_equal(floor_spec(floor_id(RUN_CAMPAIGN, 3)).chapter, nth(1));
}

TEST(of_two_chapters_at_one_depth_the_first_in_order_is_played) {
    // Chapter 9 comes before 2 in the order, and 2 before 14.
    defs[9].depth = defs[2].depth = defs[14].depth = 1;
    const Itinerary campaign = chapter_itinerary(RUN_CAMPAIGN, USUAL_BRANCH);
    assert_int_equal(campaign.count, MAX_CHAPTERS - 2);
    assert_int_equal(campaign.chapters[0], 9);
    assert_int_equal(campaign.chapters[1], nth(0));
}

TEST(a_floor_of_another_mode_is_found_and_is_no_part_of_the_campaign) {
    defs[nth(0)].floors[1].mode = RUN_HIDDEN;
    assert_int_equal(floor_count(RUN_HIDDEN, USUAL_BRANCH), 1);
    assert_int_equal(floor_spec(floor_id(RUN_HIDDEN, 1)).chapter, nth(0));
    assert_int_equal(floor_spec(floor_id(RUN_HIDDEN, 1)).crowd, 1);
    assert_int_equal(floor_spec(floor_id(RUN_CAMPAIGN, 2)).crowd, 2);
}

TEST(the_abyss_repeats_its_last_floor) {
    defs[nth(3)].floors[4].mode = defs[nth(5)].floors[6].mode = RUN_ABYSS;
    assert_int_equal(floor_spec(floor_id(RUN_ABYSS, 1)).chapter, nth(3));
    assert_int_equal(floor_spec(floor_id(RUN_ABYSS, 2)).chapter, nth(5));
    assert_int_equal(floor_spec(floor_id(RUN_ABYSS, UINT16_MAX)).chapter, nth(5));
    assert_int_equal(floor_spec(floor_id(RUN_ABYSS, UINT16_MAX)).crowd, 6);
}

TEST(a_chapter_has_its_own_kinds_and_those_that_it_asks_for) {
    assert_int_equal(chapter_spawn_sources(15, 1), 1 << 15);
    defs[3].spawns.also = 1 << 15;
    assert_int_equal(chapter_spawn_sources(3, 9), 1 << 3 | 1 << 15);
}

TEST(a_chapter_can_take_in_one_more_of_the_campaign_on_each_floor) {
    const Chapter last = nth(MAX_CHAPTERS - 1);
    defs[last].spawns.from_campaign.first = 2;
    defs[last].spawns.from_campaign.more = 1;
    const int at_first = 1 << last | 1 << nth(0) | 1 << nth(1);
    assert_int_equal(chapter_spawn_sources(last, 1), at_first);
    assert_int_equal(chapter_spawn_sources(last, 2), at_first | 1 << nth(2));
    assert_int_equal(chapter_spawn_sources(last, UINT16_MAX), UINT16_MAX);
}

int main(void) {
#define WITH_CAMPAIGN(test) cmocka_unit_test_setup(test, fill_campaign)
    const struct CMUnitTest tests[] = {
        WITH_CAMPAIGN(sixteen_full_chapters_are_played_by_depth),
        WITH_CAMPAIGN(a_chapter_ends_at_its_first_floor_with_no_builder),
        WITH_CAMPAIGN(of_two_chapters_at_one_depth_the_first_in_order_is_played),
        WITH_CAMPAIGN(a_floor_of_another_mode_is_found_and_is_no_part_of_the_campaign),
        WITH_CAMPAIGN(the_abyss_repeats_its_last_floor),
        WITH_CAMPAIGN(a_chapter_has_its_own_kinds_and_those_that_it_asks_for),
        WITH_CAMPAIGN(a_chapter_can_take_in_one_more_of_the_campaign_on_each_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
