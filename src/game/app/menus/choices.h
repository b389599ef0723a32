// What each row of a menu does.
#pragma once

#include "game/app/app.h"
#include "game/app/menus/phrases.h"

// A or Start. A row that would lose a run or a save asks first.
void choices_confirm(App *app, int player, Phrase row);

// Does what a row says, without asking.
void choices_carry_out(App *app, int player, Phrase row);

typedef enum { ADJUST_LEFT = -1, ADJUST_FLIP, ADJUST_RIGHT } Adjustment;

// Switches a setting off (left), on (right) or the other way, or steps a number. On the title,
// whatever the row, it changes who the player will be.
void choices_adjust(App *app, int player, Phrase row, Adjustment adjustment);

// The Option that a row switches, or 0.
unsigned choices_option(Phrase row);

// The Switch that a row works, or 0.
unsigned choices_switch(Phrase row);
