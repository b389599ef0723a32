// The rows that set up a Versus match.
#pragma once

#include "game/app/app.h"
#include "game/app/menus/phrases.h"

static inline bool versus_settings_has(Phrase row) {
    return row >= MENU_GOAL && row <= MENU_ARENAS;
}

// A field of the VersusSetup.
int versus_settings_value(const App *app, Phrase row);

// Goes to the next value or the one before, round and round.
void versus_settings_step(App *app, Phrase row, int by);
