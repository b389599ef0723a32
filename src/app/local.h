// What this console knows and its peers do not: who is local, and their saves.
// An answer may decide what is drawn, heard or saved, and must never be stored.
#pragma once

#include "app/app.h"
#include "app/profile.h"

// A bit for each.
unsigned local_players(const App *app);

// A save that cannot be used reads as a new one.
ProfileHealth local_profile(int player, Profile *profile);

// The player's options and lessons: those of the save, with the changes since power-on.
typedef struct {
    unsigned options_off, lessons;
} Habits;
Habits local_habits(const App *app, int player);

// The Options that any local player has off, since they share a screen and speakers.
unsigned local_options_off(const App *app);
