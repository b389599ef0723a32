#include "game/app/local.h"

#include "ffi/zx.h"

unsigned local_players(const App *app) {
    return zx_local_player_mask() & ((1U << app->player_count) - 1);
}

bool local_is_offline(const App *app) {
    return local_players(app) == (1U << app->player_count) - 1;
}

// Checking is what takes time, so all after `most_bytes` is dropped unchecked.
static SaveStatus load_start(int player, SaveFile *file, uint32_t most_bytes) {
    file->size = zx_load((uint32_t)player, file->bytes, sizeof file->bytes);
    if (file->size > most_bytes && file->size <= SAVE_MAX_BYTES) {
        file->size = most_bytes;
    }
    return profile_open(file);
}

SaveStatus local_load(int player, SaveFile *file) {
    return load_start(player, file, SAVE_MAX_BYTES);
}

NO_INLINE Habits local_habits(const App *app, int player) {
    SaveFile file;
    SaveStatus status = load_start(player, &file, PROFILE_OPTIONS_END);
    if (status == SAVE_DAMAGED || save_file_section(&file, SECTION_OPTIONS).size == 0) {
        status = local_load(player, &file);
    }
    if (status == SAVE_NEWER) {
        return (Habits){.options_off = app->options_off[player], .lessons = app->lessons[player]};
    }
    SavedOptions saved = profile_options_after(profile_options(&file), &app->saves.sealed, player);
    saved = profile_options_after(saved, &app->saves.gathering, player);
    return (Habits){.options_off = saved.options_off,
                    .lessons = saved.lessons | app->lessons[player]};
}

unsigned local_options_off(const App *app) {
    unsigned off = 0;
    for (unsigned left = local_players(app); left; left &= left - 1) {
        off |= local_habits(app, __builtin_ctz(left)).options_off;
    }
    return off;
}

NO_INLINE FeatSet local_new_feats(const App *app, int player) {
    if (!app->chronicle.announced || !records_apply_to(&app->game.run)) {
        return 0;
    }
    SaveFile file;
    local_load(player, &file);
    FeatSet fresh = 0;
    for (FeatSet left = app->chronicle.announced; left; left &= left - 1) {
        fresh |= profile_has_done(&file, __builtin_ctzll(left)) ? 0 : left & -left;
    }
    return fresh;
}

NO_INLINE Records local_records(int player) {
    SaveFile file;
    local_load(player, &file);
    return profile_records(&file);
}

NO_INLINE Matches local_matches(int player) {
    SaveFile file;
    local_load(player, &file);
    return profile_matches(&file);
}

NO_INLINE uint32_t local_metres(int player) {
    SaveFile file;
    local_load(player, &file);
    return profile_metres(&file);
}

NO_INLINE SaveStatus local_save_status(int player) {
    SaveFile file;
    return local_load(player, &file);
}

NO_INLINE bool local_saved_run(const App *app, SavedRun *run) {
    if (!local_is_offline(app)) {
        return false;
    }
    SaveFile file;
    local_load(0, &file);
    return saved_run_read(&file, run);
}

Phrase local_run_status(const App *app) {
    if (app->game.run.mode == RUN_VERSUS) {
        return PHRASE_RUN_MATCH;
    }
    if (!local_is_offline(app)) {
        return PHRASE_RUN_ONLINE;
    }
    if (!save_queue_keeps(&app->game.run)) {
        return PHRASE_RUN_PRACTICE;
    }
    if (local_save_status(0) == SAVE_NEWER) {
        return PHRASE_SAVE_LOCKED;
    }
    return app->saves.run.id != 0 ? PHRASE_RUN_SAVED : PHRASE_RUN_TOO_NEW;
}
