// Draws what covers the game: the menus, the ending, and the transition between floors.
#pragma once

#include "present/scene.h"

// Fades the world out and in round a change of floor, and fills the wait.
void screens_draw_transition(Canvas *canvas, const Scene *scene);

// True if the menu covers the whole screen, so that the world need not be drawn.
bool screens_hide_world(const App *app);

// Whichever menu is open. There is one on every screen but SCREEN_PLAY.
void screens_draw_menu(Canvas *canvas, const Scene *scene);
