#include "present/ui/widgets.h"

#include "present/actors/explorers.h"

#define ICON_ADVANCE_PX 12
#define GAP_PX 5

void widget_shade(Canvas *canvas, int pixels) {
    if (pixels > 0) {
        canvas->tint = tint_dithered(TINT_INK, int_min(pixels, DITHER_FULL));
        canvas_fill(canvas, canvas->window.box);
    }
}

void widget_panel(Canvas *canvas, Box box) {
    static const Tint rim[] = {TINT_INK, TINT(0xB8823C), TINT(0x4C2C24), TINT(0x22161E)};
    for (int i = 0; i < COUNT_OF(rim); i++) {
        // Two crossed boxes leave the corners off.
        canvas->tint = rim[i];
        canvas_fill(canvas, box_grown(box, -i - 1, -i));
        canvas_fill(canvas, box_grown(box, -i, -i - 1));
    }
    canvas->tint = TINT(0xF2C070);
    canvas_fill(canvas, (Box){box.left + 2, box.top + 1, box.right - 2, box.top + 2});
}

void widget_dialog(Canvas *canvas, int half_width, int top, int height) {
    widget_panel(canvas, box_grown((Box){UI_MIDDLE, top, UI_MIDDLE, top + height}, half_width,
                                   PANEL_PADDING_PX));
}

void widget_heading(Canvas *canvas, const char *words, int x, int y, Tint tint) {
    canvas->window = canvas_screen(2 * UI_SCALE);
    text_draw(canvas, words, x / 2, y / 2, ALIGN_CENTRE, tint);
    canvas->window = canvas_screen(UI_SCALE);
}

void widget_footer(Canvas *canvas) {
    canvas->tint = TINT_INK;
    canvas_fill(canvas, (Box){0, FOOTER_TOP_PX, UI_WIDTH, UI_HEIGHT});
    canvas->tint = TINT(0x4C2C24);
    canvas_fill(canvas, (Box){0, FOOTER_TOP_PX, UI_WIDTH, FOOTER_TOP_PX + 1});
}

void widget_footer_saying(Canvas *canvas, const App *app, int player, const char *words) {
    widget_footer(canvas);
    sentence_draw(canvas, sentence_of(app, player, words), UI_MIDDLE, FOOTER_LINE_PX, ALIGN_CENTRE,
                  TINT_CREAM);
}

void widget_player_number(Canvas *canvas, int player, int x, int y) {
    text_draw(canvas, (const char[]){(char)('1' + player), 0}, x, y, ALIGN_CENTRE,
              explorer_tints[player]);
}

int widget_figure(Canvas *canvas, Sprite icon, const char *words, int x, int y, Tint tint) {
    canvas->tint = TINT_WHITE;
    canvas_sprite(canvas, icon, 0, x, y - 1, false);
    text_draw(canvas, words, x + ICON_ADVANCE_PX, y, ALIGN_LEFT, tint);
    return x + ICON_ADVANCE_PX + text_width(words) + GAP_PX;
}
