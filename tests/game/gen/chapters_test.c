// What every chapter's definition must get right, and the compiler cannot check.
#include "game/chapter.h"
#include "game/gen/catalog.h"
#include "tests/support/testing.h"

#include <string.h>

#define REQUIRE(chapter, condition)                                                                \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("chapter %s: %s", chapter_rows[chapter].name, #condition);                    \
        }                                                                                          \
    } while (0)

static bool is_played(Chapter chapter, RunMode mode) {
    const Itinerary itinerary = chapter_itinerary(mode, (ChapterSet)(1U << chapter));
    return memchr(itinerary.chapters, chapter, (size_t)itinerary.count);
}

static bool has_room(Chapter chapter, Role role) {
    static FloorPlan plan;
    plan.spec.chapter = chapter;
    TemplateEntry entry;
    return catalog_sample(&plan, role, true, &entry);
}

// An authored floor is one room, and any other is built round a landmark.
static Role role_needed_by(BuilderKind builder) {
    if (builder < BUILDER_TUTORIAL) {
        return ROLE_LANDMARK;
    }
    return (Role)(ROLE_TUTORIAL + (int)(builder - BUILDER_TUTORIAL));
}

static void check_floor(Chapter chapter, FloorSpec spec) {
    REQUIRE(chapter, is_played(chapter, spec.mode)); // or another has its depth
    REQUIRE(chapter, spec.peak <= MAX_HEAT && spec.crowd <= 128);
    REQUIRE(chapter, spec.locks <= MAX_LOCKS && spec.secrets <= MAX_SECRETS);
    REQUIRE(chapter, has_room(chapter, role_needed_by(spec.builder)));
    if (spec.builder < BUILDER_CAVES) {
        REQUIRE(chapter, spec.columns >= SKETCH_LEAST_COLUMNS && spec.columns <= SKETCH_COLUMNS);
        REQUIRE(chapter, spec.rows >= SKETCH_LEAST_ROWS && spec.rows <= SKETCH_ROWS);
    }
    if (spec.builder == BUILDER_ARENA) {
        REQUIRE(chapter, chapter_spawns(chapter).boss != 0);
    }
}

TEST(every_floor_of_every_chapter_is_played_and_can_be_built) {
    for (Chapter chapter = 0; chapter < (Chapter)chapter_count; chapter++) {
        const ChapterFloors floors = chapter_floors(chapter);
        REQUIRE(chapter, floors.list[0].builder != BUILDER_NONE);
        for (int i = 0; i < CHAPTER_MAX_FLOORS; i++) {
            if (floors.list[i].builder != BUILDER_NONE) {
                REQUIRE(chapter, i == 0 || floors.list[i - 1].builder != BUILDER_NONE);
                check_floor(chapter, floors.list[i]);
            }
        }
    }
}

TEST(every_chapter_has_a_name_and_a_depth) {
    for (Chapter chapter = 0; chapter < (Chapter)chapter_count; chapter++) {
        const ChapterName name = chapter_name(chapter);
        REQUIRE(chapter, name.text[0] != 0 && memchr(name.text, 0, sizeof name.text));
        REQUIRE(chapter, chapter_depth(chapter) > 0);
    }
}

TEST(every_mode_has_a_chapter) {
    for (RunMode mode = 0; mode < RUN_MODE_COUNT; mode++) {
        // Versus borrows the campaign's.
        assert_int_equal(chapter_itinerary(mode, USUAL_BRANCH).count > 0, mode != RUN_VERSUS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_of_every_chapter_is_played_and_can_be_built),
        cmocka_unit_test(every_chapter_has_a_name_and_a_depth),
        cmocka_unit_test(every_mode_has_a_chapter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
