#include "cart/saves.h"

#include "game/app/local.h"
#include "present/audio/channels.h"

NO_INLINE static void write_delta(const App *app, int player) {
    SaveFile file;
    const bool with_run = player == 0 && local_is_offline(app);
    if (local_load(player, &file) != SAVE_NEWER &&
        profile_merge(&file, &app->saves.sealed, player, with_run)) {
        zx_save((uint32_t)player, file.bytes, file.size);
    }
}

void saves_continue(App *app) {
    SavedRun run;
    if (app->continue_due && local_saved_run(app, &run)) {
        app_continue(app, &run);
    }
}

bool saves_allow_channel(const App *app, int channel) {
    return !(local_options_off(app) & (channel < MUSIC_CHANNELS ? OPTION_MUSIC : OPTION_SOUND));
}

void saves_step(const App *app) {
    if (app->saves.due) {
        for (unsigned left = local_players(app); left; left &= left - 1) {
            write_delta(app, __builtin_ctz(left));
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
