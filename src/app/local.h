// What this console knows and its peers do not: who is local, and their saves.
// An answer may decide what is drawn, heard or saved, and must never be stored.
#pragma once

#include "app/app.h"

// The Options that any local player has off, since they share a screen and speakers.
unsigned local_options_off(const App *app);
