#include "cart/saves.h"

#include "engine/netplay/save_slots.h"
#include "engine/sound/channels.h"
#include "game/app/local.h"

static bool merge_sealed(SaveFile *file, int player, const void *context) {
    const App *app = context;
    const bool with_run = player == 0 && local_is_offline(app);
    return profile_merge(file, &app->saves.sealed, player, with_run);
}

NO_INLINE static void write_sealed(const App *app) {
    save_slots_write(&app->saves.timer, app->player_count, profile_open, merge_sealed, app);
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
    write_sealed(app);
    if (app->options_changed) {
        for (int channel = 0; channel < ZX_CHANNEL_COUNT; channel++) {
            if (!saves_allow_channel(app, channel)) {
                zx_channel_stop((uint32_t)channel);
            }
        }
    }
}
