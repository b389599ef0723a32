// The words of the screens. Like those of things, they stay in the ROM until they are shown.
#pragma once

#include "game/sim/strings.h"

// A row of a menu. The phrases follow on from the items.
typedef enum {
    MENU_NONE,
#define ITEM(name, heading, sentence) MENU_##name,
#define PHRASE(name, heading, sentence) PHRASE_##name,
#include "game/app/menus/phrases.def"
#undef ITEM
#undef PHRASE
    PHRASE_COUNT
} Phrase;

// The heading is the result's `name`, and the sentence its `entry`.
Strings phrase_strings(Phrase phrase);
