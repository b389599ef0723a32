#include "engine/sound/mdct.h"
#include "tests/support/testing.h"

#include <glib.h>
#include <math.h>

TEST(the_fast_transform_matches_its_definition_at_every_size) {
    MdctSines sines;
    for (int angle = 0; angle <= MDCT_RIGHT_ANGLE; angle++) {
        sines[angle] =
            (uint16_t)lround(ldexp(sin(G_PI_2 * angle / MDCT_RIGHT_ANGLE), MDCT_SINE_BITS));
    }
    for (int size = 8; size <= MDCT_LONGEST; size *= 2) {
        int32_t given[MDCT_LONGEST];
        int32_t found[MDCT_LONGEST];
        for (int i = 0; i < size; i++) {
            given[i] = found[i] = (i * i * 1031 + 17) % 200001 - 100000;
        }
        mdct_transform(sines, found, size);
        for (int k = 0; k < size; k++) {
            double sum = 0;
            for (int i = 0; i < size; i++) {
                sum += given[i] * cos(G_PI * (i + 0.5) * (k + 0.5) / size);
            }
            // A ten-thousandth of a typical result.
            assert_true(fabs(found[k] - sum) < 10 * sqrt(size));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fast_transform_matches_its_definition_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
