// The menus, and the seed editor.
#pragma once

#include "app/app.h"

// The recap ignores a stray jump or two for this long.
#define RECAP_GUARD_TICKS 45

void menu_show(App *app, Screen screen);

// Shows the title, over a floor of its own.
void menu_show_title(App *app);

// Acts on one player's new presses.
void menu_press(App *app, int player, unsigned pressed);
