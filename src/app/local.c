#include "app/local.h"

#include "ffi/zx.h"

unsigned local_players(const App *app) {
    return zx_local_player_mask() & ((1U << app->player_count) - 1);
}

ProfileHealth local_profile(int player, Profile *profile) {
    return profile_check(profile, zx_load((uint32_t)player, profile, sizeof *profile));
}

Habits local_habits(const App *app, int player) {
    ProfileHeader saved;
    profile_check_header(&saved, zx_load((uint32_t)player, &saved, sizeof saved));
    return (Habits){.options_off = options_off_after(app->options[player], saved.options_off,
                                                     saved.flips_taken),
                    .lessons = saved.lessons | app->lessons[player]};
}

unsigned local_options_off(const App *app) {
    unsigned off = 0;
    for (unsigned left = local_players(app); left; left &= left - 1) {
        off |= local_habits(app, __builtin_ctz(left)).options_off;
    }
    return off;
}
