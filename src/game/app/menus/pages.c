#include "game/app/menus/pages.h"

#include "ffi/rom.h"
#include "game/app/menus/menu.h"

_Static_assert(PHRASE_COUNT <= 256, "a row is kept in a byte");

ROM_DATA static const PageRules screens[] = {
#define SCREEN(name, draw, ...) [SCREEN_##name] = {__VA_ARGS__},
#define PAGE(...)
#include "game/app/menus/pages.def"
};

// By Page.
ROM_DATA static const PageRules pages[] = {
    [PAGE_MAIN] = {NO_ROWS},
#define SCREEN(...)
#define PAGE(name, draw, heading, sentence, ...) {__VA_ARGS__},
#include "game/app/menus/pages.def"
};

PageRules pages_rules(const App *app) {
    PageRules rules;
    ROM_FETCH(rules, *(app->page == PAGE_MAIN ? &screens[app->screen] : &pages[app->page]));
    return rules;
}

Page pages_opened_by(Phrase row) {
    return row > MENU_BEFORE_PAGES ? (Page)(row - MENU_BEFORE_PAGES) : PAGE_MAIN;
}

Phrase pages_opener(Page page) {
    return (Phrase)(MENU_BEFORE_PAGES + (int)page);
}

Page pages_listing(Phrase row) {
    for (int page = 0; page < COUNT_OF(pages); page++) {
        PageRules rules;
        ROM_FETCH(rules, pages[page]);
        for (int i = 0; i < MENU_MAX_ROWS; i++) {
            if (rules.rows[i] == row) {
                return (Page)page;
            }
        }
    }
    return PAGE_MAIN;
}
