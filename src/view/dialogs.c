// The two small pages: typing a seed, and confirming the reset of a save.
#include "gen/version.h"
#include "view/explorers.h"
#include "view/pages.h"

#define TOP_PX 66

static void paint_frame(Canvas *canvas, const char *heading, Tint tint) {
    widget_dialog(canvas, 130, TOP_PX, 108);
    widget_heading(canvas, heading, UI_MIDDLE, TOP_PX, tint);
}

void dialogs_paint_digits(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    const Words words = phrase_words(PHRASE_DIGITS);
    Text text = {0};
    text_add(&text, words.entry);
    text_add_number(&text, GENERATOR_VERSION);
    paint_frame(canvas, words.name, TINT_CREAM);
    text_draw(canvas, text.chars, UI_MIDDLE, 163, ALIGN_CENTRE, TINT_MUTED);
    widget_footer_saying(canvas, app, scene_first_local(scene), "{A} USE IT   {B} RANDOM SEED");

    Text seed = {0};
    text_add_seed(&seed, app->chosen_seed);
    for (int i = 0; i < SEED_DIGITS; i++) {
        const int digit_x = UI_MIDDLE + (2 * i + 1 - SEED_DIGITS) * 10;
        if (i == app->cursor) {
            widget_heading(canvas, "^", digit_x, 98, TINT_GOLD);
            widget_heading(canvas, "_", digit_x, 130, TINT_GOLD);
        }
        widget_heading(canvas, (const char[]){seed.chars[i], 0}, digit_x, 114,
                       i == app->cursor ? TINT_GOLD : TINT_WHITE);
    }
}

void dialogs_paint_reset(Canvas *canvas, const Scene *scene) {
    const Words words = phrase_words(PHRASE_CONFIRM_RESET);
    const int player = scene->app->resetter;
    paint_frame(canvas, words.name, TINT_DANGER);
    text_draw_wrapped(canvas, words.entry, (Box){UI_MIDDLE - 116, 98, UI_MIDDLE + 116, 140},
                      TINT_CREAM);
    canvas->tint = TINT_WHITE;
    canvas_stand(canvas, explorer_looks[player].sprite, POSE_IDLE, UI_MIDDLE - 6, 168, false);
    widget_player_number(canvas, player, UI_MIDDLE + 10, 156);
    widget_footer_saying(canvas, scene->app, player, "{Y} RESET IT   {B} KEEP IT");
}
