// What each row of a menu does.
#pragma once

#include "app/app.h"
#include "app/phrases.h"

// A or Start.
void choices_confirm(App *app, int player, Phrase row);

// Left (-1) or right (1): switches a setting off or on, or steps a number.
void choices_adjust(App *app, int player, Phrase row, int way);

// The Option that a row switches, or 0.
static inline unsigned choices_option(Phrase row) {
    return row >= ITEM_SHAKE && row <= ITEM_SOUND ? 1U << (row - ITEM_SHAKE) : 0;
}

// The Switch that a row works, or 0.
unsigned choices_switch(Phrase row);
