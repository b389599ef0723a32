#include "engine/hash.h"
#include "engine/rng.h"
#include "ffi/random.h"
#include "tests/support/testing.h"

TEST(the_generator_gives_what_the_console_gives_at_power_on) {
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), 0);
    assert_int_equal(rng_next(&rng), 0x602BF3FD);
    assert_int_equal(rng_next(&rng), 0xE823A24E);

    seed_random(0);
    assert_int_equal(random_range(5, 5), 5); // an empty range takes no draw
    assert_int_equal(random_range(-3, 7), -3);
    assert_int_equal(random_range(10, 1010), 10 + 0x602BF3FD % 1000);
}

TEST(every_bit_of_the_data_changes_its_hash) {
    uint8_t data[104] = {0};
    const uint32_t clean = hash_words(data, sizeof data);
    for (size_t bit = 0; bit < 8 * sizeof data; bit++) {
        data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_not_equal(hash_words(data, sizeof data), clean);
        data[bit / 8] = 0;
    }
    assert_int_not_equal(hash_words(data, sizeof data - 8), clean);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_gives_what_the_console_gives_at_power_on),
        cmocka_unit_test(every_bit_of_the_data_changes_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
