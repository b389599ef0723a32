#include "game/app/menus/phrases.h"

#include "ffi/rom.h"

// A literal that left no room for its zero would be accepted in silence, so each is given one more.
ROM_DATA static const Strings phrases[PHRASE_COUNT] = {
#define ROW(id, heading, text) [MENU_##id] = {.name = heading "\0", .entry = text "\0"},
#define PHRASE(id, heading, text) [PHRASE_##id] = {.name = heading "\0", .entry = text "\0"},
#include "game/app/menus/phrases.def"
#define SCREEN(...)
#define PAGE(id, draw, heading, text, ...) ROW(id, heading, text)
#include "game/app/menus/pages.def"
};

Strings phrase_strings(Phrase phrase) {
    Strings strings;
    ROM_FETCH(strings, phrases[phrase]);
    return strings;
}
