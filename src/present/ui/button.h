// Shows a player what to press. A pad's button is an icon with no letter, since a letter would be
// taken for a key. A player at a keyboard also gets their key, on a keycap beside it.
//
// `button` is one PAD_ bit: a direction, a face button, a bumper or Start. `y` is the top of the
// line of text that it stands in. For buttons among words, see sentence.h.
#pragma once

#include "engine/draw/text.h"
#include "game/app/app.h"

// A button reaches this far above and below its line of text.
#define BUTTON_OVERHANG_PX 2

// Draws a button from the left, and then what it does, which may be "". Returns the x at which
// the next may start.
int button_draw(Canvas *canvas, const App *app, int player, unsigned button, const char *words,
                int x, int y);

// The width of that. It depends on the name of the player's key, and is at most 68 with no words.
int button_width(const App *app, int player, unsigned button, const char *words);

// Each player may have swapped these two.
static inline unsigned button_for_whip(const App *app, int player) {
    return app->swapped >> player & 1 ? PAD_X : PAD_B;
}

static inline unsigned button_for_bomb(const App *app, int player) {
    return app->swapped >> player & 1 ? PAD_B : PAD_X;
}
