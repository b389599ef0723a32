#include "cart/saves.h"

#include "app/local.h"
#include "audio/channels.h"

// Not inlined, so that a Profile is on the stack only while it is needed.
__attribute__((noinline)) static void write_deeds(const Deeds *deeds, int player) {
    Profile profile;
    const bool usable = local_profile(player, &profile) == PROFILE_SOUND;
    const bool changed = profile_merge(&profile, deeds, player);
    // A save that cannot be read may still be of use to its owner, or to a newer cart.
    const bool reset = deeds->resets >> player & 1;
    if (usable ? changed : reset) {
        zx_save((uint32_t)player, &profile, profile_size(&profile));
    }
}

bool saves_allow_channel(const App *app, int channel) {
    return !(local_options_off(app) & (channel < MUSIC_CHANNELS ? OPTION_MUSIC : OPTION_SOUND));
}

void saves_step(const App *app) {
    if (app->ledger.due) {
        for (unsigned left = local_players(app); left; left &= left - 1) {
            write_deeds(&app->ledger.sealed, __builtin_ctz(left));
        }
    }
    if (app->options_changed) {
        for (int channel = 0; channel < ZX_CHANNEL_COUNT; channel++) {
            if (!saves_allow_channel(app, channel)) {
                zx_channel_stop((uint32_t)channel);
            }
        }
    }
}
