// The pieces that the HUD and the screens share. Both are laid out at 2x.
#pragma once

#include "view/scene.h"
#include "view/text.h"

#define UI_SCALE 2
#define UI_WIDTH 480
#define UI_HEIGHT 270
#define UI_MIDDLE (UI_WIDTH / 2)

// Darkens the window by this many pixels in 16; none, for 0 or less.
void widget_shade(Canvas *canvas, int pixels);

// A dark plate with a brass rim.
void widget_panel(Canvas *canvas, Box box);

// A player's number in their colour, centred on x.
void widget_player_number(Canvas *canvas, int player, int x, int y);

// An icon and its text, from the left. Returns the x at which the next may start.
int widget_figure(Canvas *canvas, Sprite icon, const char *words, int x, int y, Tint tint);

// One of the pad's A, B, X and Y, and what it does. Returns likewise.
int widget_button(Canvas *canvas, char button, const char *words, int x, int y);

// The buttons of the first local player, who may have swapped them.
char widget_whip_button(const Scene *scene);
char widget_bomb_button(const Scene *scene);
