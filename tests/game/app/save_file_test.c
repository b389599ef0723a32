#include "content.h"
#include "game/app/saves/profile.h"
#include "game/sim/things/kind.h"
#include "tests/support/testing.h"

#include <string.h>

static const char *const names[] = {"AAAA", "BBBB", "CCCC"};
static const char *const contents[] = {"the first", "", "and the last"};

static SaveFile three_sections(void) {
    SaveFile file = {0};
    save_file_start(&file, PROFILE_FORMAT);
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(
            save_file_write(&file, names[i], 0, contents[i], (uint32_t)strlen(contents[i]) + 1));
    }
    return file;
}

static int sections_whole(const SaveFile *file) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const SaveSection section = save_file_section(file, names[i]);
        if (section.size > 0) {
            assert_string_equal((const char *)section.bytes, contents[i]);
            count++;
        }
    }
    return count;
}

TEST(any_flipped_bit_costs_at_most_the_section_that_it_is_in) {
    const SaveFile whole = three_sections();
    for (uint32_t bit = 0; bit < 8 * whole.size; bit++) {
        SaveFile file = whole;
        file.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        const bool newer = file.bytes[4] + 256 * file.bytes[5] > PROFILE_FORMAT.version;
        assert_int_equal(profile_open(&file), newer ? SAVE_NEWER : SAVE_DAMAGED);
        assert_int_equal(sections_whole(&file), newer ? 0 : bit / 8 < SAVE_HEADER_BYTES ? 3 : 2);
        assert_int_equal(profile_open(&file), SAVE_VALID);
    }
}

TEST(a_byte_that_is_lost_or_a_cut_costs_no_more_than_it_must) {
    const SaveFile whole = three_sections();
    for (uint32_t at = SAVE_HEADER_BYTES; at < whole.size; at++) {
        SaveFile file = whole;
        bytes_move(&file.bytes[at], &file.bytes[at + 1], --file.size - at);
        assert_int_equal(profile_open(&file), SAVE_DAMAGED);
        assert_int_equal(sections_whole(&file), 2);
        file = whole;
        file.size = at;
        profile_open(&file);
        assert_int_equal(sections_whole(&file), (at >= 28) + (at >= 41));
    }
}

TEST(sections_grow_and_go_without_harm_to_their_neighbours) {
    SaveFile file = three_sections();
    assert_true(save_file_write(&file, "BBBB", 1, "more", 5));
    assert_int_equal(profile_open(&file), SAVE_VALID);
    assert_int_equal(save_file_section(&file, "BBBB").size, 6);
    assert_int_equal(sections_whole(&file), 3);
    save_file_remove(&file, "AAAA");
    assert_int_equal(profile_open(&file), SAVE_VALID);
    assert_int_equal(sections_whole(&file), 2);
}

TEST(a_full_file_refuses_more_and_a_longer_one_is_left_to_a_newer_cart) {
    static const uint8_t zeros[SAVE_MAX_BYTES];
    SaveFile file = three_sections();
    const uint32_t room = SAVE_MAX_BYTES - file.size - SECTION_HEADER_BYTES;
    assert_false(save_file_write(&file, "DDDD", 0, zeros, room + 1));
    assert_true(save_file_write(&file, "DDDD", 0, zeros, room));
    assert_int_equal(profile_open(&file), SAVE_VALID);
    assert_int_equal(sections_whole(&file), 3);
    file.size++;
    assert_int_equal(profile_open(&file), SAVE_NEWER);
}

// Checksums do not stop a section from being nonsense.
TEST(any_bytes_in_the_known_sections_are_read_and_merged_safely) {
    static const char *const known[] = {SECTION_OPTIONS, SECTION_RECORDS, SECTION_JOURNAL, "CONT"};
    Rng rng = {1};
    int runs = 0;
    for (int round = 0; round < 500; round++) {
        SaveFile file;
        save_file_start(&file, PROFILE_FORMAT);
        for (int i = 0; i < COUNT_OF(known); i++) {
            uint8_t bytes[200];
            for (int at = 0; at < COUNT_OF(bytes); at++) {
                bytes[at] = (uint8_t)(rng_next(&rng) % (round % 2 ? 6 : 256));
            }
            save_file_write(&file, known[i], 0, bytes, rng_next(&rng) % sizeof bytes);
        }
        SaveDelta delta = {.stamp = 1, .records = {.deepest_floor = 1}};
        kind_set_add(&delta.met, THING_POT);
        runs += saved_run_read(&file, &delta.run);
        profile_merge(&file, &delta, 0, true);
        assert_int_equal(profile_open(&file), SAVE_VALID);
        assert_true(profile_has_met(&file, THING_POT));
    }
    assert_true(runs > 50);
}

TEST(no_two_kinds_have_one_key) {
    for (int kind = 0; kind < kind_count; kind++) {
        assert_int_equal(profile_kind_of_key(profile_key_of_kind((ThingKind)kind)), kind);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_flipped_bit_costs_at_most_the_section_that_it_is_in),
        cmocka_unit_test(a_byte_that_is_lost_or_a_cut_costs_no_more_than_it_must),
        cmocka_unit_test(sections_grow_and_go_without_harm_to_their_neighbours),
        cmocka_unit_test(a_full_file_refuses_more_and_a_longer_one_is_left_to_a_newer_cart),
        cmocka_unit_test(any_bytes_in_the_known_sections_are_read_and_merged_safely),
        cmocka_unit_test(no_two_kinds_have_one_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
