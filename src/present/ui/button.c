#include "present/ui/button.h"

#include "present/tint.h"
#include "present/ui/key_names.h"
#include "sprites.h"

#define ICON_PX 14
#define KEYCAP_RIM_PX 2
#define KEYCAP_MIN_PX 14
#define WORDS_GAP_PX 3
#define NEXT_GAP_PX 10

// SPRITE_BUTTON has a frame for each bit up to the bumpers, and then Start.
static uint32_t icon_frame(unsigned button) {
    return (uint32_t)__builtin_ctz(button == PAD_START ? PAD_RB << 1 : button);
}

static int keycap_width(const KeyName *key) {
    return key->chars[0] ? int_max(text_width(key->chars) + 2 * KEYCAP_RIM_PX, KEYCAP_MIN_PX) : 0;
}

static void draw_keycap(Canvas *canvas, const KeyName *key, Box box) {
    // Two crossed boxes leave the corners off.
    canvas->tint = TINT(0xD8D8E8);
    canvas_fill(canvas, box_grown(box, -1, 0));
    canvas_fill(canvas, box_grown(box, 0, -1));
    canvas->tint = TINT(0x485070);
    canvas_fill(canvas, (Box){box.left + 1, box.top + 1, box.right - 1, box.bottom - 2});
    text_draw(canvas, key->chars, (box.left + box.right) / 2, box.top + BUTTON_OVERHANG_PX,
              ALIGN_CENTRE, TINT_WHITE);
}

static int words_width(const char *words) {
    return *words ? WORDS_GAP_PX + text_width(words) : 0;
}

int button_draw(Canvas *canvas, const App *app, int player, unsigned button, const char *words,
                int x, int y) {
    const KeyName key = key_name(app, player, button);
    const int top = y - BUTTON_OVERHANG_PX;
    const Box keycap = {x + ICON_PX, top, x + ICON_PX + keycap_width(&key), top + ICON_PX};
    canvas->tint = TINT_WHITE;
    canvas_sprite(canvas, SPRITE_BUTTON, icon_frame(button), x, top, false);
    if (key.chars[0]) {
        draw_keycap(canvas, &key, keycap);
    }
    text_draw(canvas, words, keycap.right + WORDS_GAP_PX, y, ALIGN_LEFT, TINT_CREAM);
    return keycap.right + words_width(words) + NEXT_GAP_PX;
}

int button_width(const App *app, int player, unsigned button, const char *words) {
    const KeyName key = key_name(app, player, button);
    return ICON_PX + keycap_width(&key) + words_width(words);
}
