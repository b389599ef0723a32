#include "cart/saves.h"

#include "app/local.h"
#include "audio/channels.h"

// Not inlined, so that a Profile is on the stack only while it is needed.
__attribute__((noinline)) static void write(const Deeds *deeds, int player) {
    Profile profile;
    const bool sound = local_profile(player, &profile) == PROFILE_SOUND;
    const bool changed = profile_merge(&profile, deeds, player);
    // A save that cannot be read may still be of use to its owner, or to a newer cart.
    if (sound ? changed : deeds->resets >> player & 1) {
        zx_save((uint32_t)player, &profile, profile_size(&profile));
    }
}

bool saves_allow_channel(const App *app, int channel) {
    return !(local_options_off(app) & (channel < MUSIC_CHANNELS ? OPTION_MUSIC : OPTION_SOUND));
}

void saves_step(const App *app) {
    for (unsigned left = app->ledger.due ? local_players(app) : 0; left; left &= left - 1) {
        write(&app->ledger.sealed, __builtin_ctz(left));
    }
    for (int channel = 0; app->options_changed && channel < ZX_CHANNEL_COUNT; channel++) {
        if (!saves_allow_channel(app, channel)) {
            zx_channel_stop((uint32_t)channel);
        }
    }
}
