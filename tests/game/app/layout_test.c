// Peers compare their state byte for byte, and C leaves padding to hold anything. So this does
// not compile if any part of the state has some: fill the gap with a field named `unused`.
#include "tests/support/testing.h"

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"
#include "cart/trace.h"
#include "game/app/app.h"
#include "game/app/saves/profile.h"
#include "present/audio/audio.h"
#include "present/fx/fx.h"
// Clang looks only at the types whose size is asked for.
enum { STATE_BYTES = sizeof(App) + sizeof(Audio) + sizeof(Fx) + sizeof(Trace) };
#pragma GCC diagnostic pop

TEST(the_hash_takes_in_the_first_and_last_bytes_before_the_events) {
    static App app;
    const uint32_t plain = app_hash(&app);
    const size_t end = offsetof(App, game.events);
    const size_t places[] = {0, end - 1, end};
    for (int i = 0; i < COUNT_OF(places); i++) {
        ((uint8_t *)&app)[places[i]] = 1;
        assert_int_equal(app_hash(&app) != plain, places[i] < end);
        ZERO(app);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hash_takes_in_the_first_and_last_bytes_before_the_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
