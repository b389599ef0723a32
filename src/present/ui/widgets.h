// The pieces that the HUD and the screens share. Both are laid out at 2x.
#pragma once

#include "present/scene.h"
#include "present/ui/sentence.h"

#define UI_SCALE 2
#define UI_WIDTH 480
#define UI_HEIGHT 270
#define UI_MIDDLE (UI_WIDTH / 2)

#define PANEL_PADDING_PX 9
#define FOOTER_TOP_PX (UI_HEIGHT - 30)
#define FOOTER_LINE_PX (FOOTER_TOP_PX + 11) // the top of a line in the middle of it

// The frames of SPRITE_ARROW.
typedef enum { ARROW_LEFT, ARROW_RIGHT, ARROW_UP, ARROW_DOWN } Arrow;

static inline Arrow widget_arrow_toward(int dx, int dy) {
    if (int_abs(dx) > int_abs(dy)) {
        return dx < 0 ? ARROW_LEFT : ARROW_RIGHT;
    }
    return dy < 0 ? ARROW_UP : ARROW_DOWN;
}

// Darkens the window by this many pixels in 16; none, for 0 or less.
void widget_shade(Canvas *canvas, int pixels);

// A dark plate with a brass rim.
void widget_panel(Canvas *canvas, Box box);

// A panel in the middle of the screen, round contents that start at `top`.
void widget_dialog(Canvas *canvas, int half_width, int top, int height);

// A line at twice the size, centred on x.
void widget_heading(Canvas *canvas, const char *words, int x, int y, Tint tint);

// An empty strip along the bottom.
void widget_footer(Canvas *canvas);

// The same, with a sentence in the middle of it that shows this player's buttons.
void widget_footer_saying(Canvas *canvas, const App *app, int player, const char *words);

// A player's number in their colour, centred on x.
void widget_player_number(Canvas *canvas, int player, int x, int y);

// An icon and its text, from the left. Returns the x at which the next may start.
int widget_figure(Canvas *canvas, Sprite icon, const char *words, int x, int y, Tint tint);
