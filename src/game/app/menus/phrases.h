// The words of the screens. Like those of things, they stay in the ROM until they are shown.
#pragma once

#include "game/sim/strings.h"

// A MENU_ is a row of a menu, and a PHRASE_ is any other text.
typedef enum {
    MENU_NONE,
#define ROW(name, heading, sentence) MENU_##name,
#define PHRASE(name, heading, sentence) PHRASE_##name,
#include "game/app/menus/phrases.def"
#undef ROW
#undef PHRASE
    MENU_BEFORE_PAGES, // the rows that open pages follow, in the order of Page
#define SCREEN(...)
#define PAGE(name, ...) MENU_##name,
#include "game/app/menus/pages.def"
    PHRASE_COUNT
} Phrase;

// The heading is the result's `name`, and the sentence its `entry`.
Strings phrase_strings(Phrase phrase);
