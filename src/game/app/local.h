// What this console knows and its peers do not: who is local, and their saves.
// An answer may decide what is drawn, heard or saved, and must never be stored.
#pragma once

#include "game/app/app.h"
#include "game/app/menus/phrases.h"
#include "game/app/saves/profile.h"

// A bit for each.
unsigned local_players(const App *app);

// True when every player is at this console, so that there is no peer to differ from.
bool local_is_offline(const App *app);

// A SaveFile takes half of the stack, so keep one only in a function that is not inlined.
SaveStatus local_load(int player, SaveFile *file);

// What a player's save will hold, once all that is on its way has been written.
typedef struct {
    unsigned options_off, lessons;
} Habits;
Habits local_habits(const App *app, int player);

// The Options that any local player has off, since they share a screen and speakers.
unsigned local_options_off(const App *app);

// The feats that are being announced, and will be new to a player's save.
FeatSet local_new_feats(const App *app, int player);

Records local_records(int player);
Matches local_matches(int player);
uint32_t local_metres(int player);
SaveStatus local_save_status(int player);

// The run that Continue would resume, if the number of players is right. Online there is none.
// This alone may be stored, and only by app_continue().
bool local_saved_run(const App *app, SavedRun *run);

// PHRASE_RUN_SAVED, or the reason why the run being played is not.
Phrase local_run_status(const App *app);
