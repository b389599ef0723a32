// How each menu behaves. The table is pages.def.
#pragma once

#include "game/app/app.h"
#include "game/app/menus/phrases.h"

#define MENU_MAX_ROWS 12

// Takes one player's new presses, as PAD_ bits.
typedef void PressHandler(App *app, unsigned pressed);

// With neither rows nor a handler, a page is only to be read: A or B closes it.
typedef struct {
    uint8_t rows[MENU_MAX_ROWS]; // MENU_ names, from the top
    PressHandler *on_press;      // for a page with controls of its own
    bool hides_world;            // it covers the screen, so the floor is not drawn
} PageRules;

#define NO_ROWS .rows = {MENU_NONE}

// Those of the page that is open, or else of the screen's main menu.
PageRules pages_rules(const App *app);

// The page that a row opens, or PAGE_MAIN if it opens none.
Page pages_opened_by(Phrase row);

// The row that opens a page, whose words are also the page's heading.
Phrase pages_opener(Page page);

// The page that lists a row, or PAGE_MAIN if none does.
Page pages_listing(Phrase row);
