// The title, the seed editor, and what is said about a save that cannot be used.
#include "app/choices.h"
#include "app/local.h"
#include "gen/version.h"
#include "view/explorers.h"
#include "view/pages.h"

#define MENU_TOP_PX 166

static void paint_logo(Canvas *canvas, const App *app) {
    // It plummets into place while the first cave is made.
    const int fallen = app->tick < ARRIVING_TICKS ? (int)app->tick : ARRIVING_TICKS;
    const int y = -32 + 70 * fallen * fallen / (ARRIVING_TICKS * ARRIVING_TICKS);
    canvas->window = canvas_screen(2 * UI_SCALE);
    canvas->tint = TINT_WHITE;
    canvas_centre(canvas, SPRITE_LOGO, 0, UI_MIDDLE / 2, y);
    canvas->window = canvas_screen(UI_SCALE);
}

// To the left of the menu, for the first local player whose save cannot be used.
static void paint_save_trouble(Canvas *canvas, const Scene *scene) {
    for (unsigned left = scene->local_players; left; left &= left - 1) {
        Profile profile;
        const ProfileHealth health = local_profile(__builtin_ctz(left), &profile);
        if (health == PROFILE_SOUND) {
            continue;
        }
        Text text = {0};
        text_add(&text, "PLAYER ");
        text_add_number(&text, (uint32_t)__builtin_ctz(left) + 1);
        text_add(&text,
                 phrase_words(health == PROFILE_NEWER ? PHRASE_NEWER : PHRASE_DAMAGED).entry);
        const Box box = {18, MENU_TOP_PX, 146, MENU_TOP_PX + 74};
        widget_panel(canvas, box_grown(box, PANEL_PADDING_PX, PANEL_PADDING_PX));
        const int y = text_draw_wrapped(canvas, text.chars, box, TINT_DANGER);
        text_draw_wrapped(canvas, phrase_words(PHRASE_UNTOUCHED).entry,
                          (Box){box.left, y + 4, box.right, box.bottom}, TINT_CREAM);
        return;
    }
}

// To the right: the settings of a custom run, which go on applying to every run.
static void paint_switches(Canvas *canvas, const App *app) {
    int y = MENU_TOP_PX;
    for (Phrase row = ITEM_CALM; row <= ITEM_FRIENDLY_FIRE; row++) {
        if (app->switches & choices_switch(row)) {
            const Words words = phrase_words(row);
            const Box box = {340, y, 340 + text_width(words.name), y + GLYPH_HEIGHT_PX};
            widget_panel(canvas, box_grown(box, 8, 6));
            text_draw(canvas, words.name, box.left, y, ALIGN_LEFT, TINT_MUTED);
            y += 24;
        }
    }
}

void title_paint(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    paint_logo(canvas, app);
    rows_paint_panel(canvas, 78, MENU_TOP_PX, rows_height(app));
    rows_paint(canvas, app, UI_MIDDLE, MENU_TOP_PX, 72);
    paint_save_trouble(canvas, scene);
    paint_switches(canvas, app);
    // The party waits on top of the menu.
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < app->player_count; i++) {
        const int x = UI_MIDDLE + (i % 2 ? 1 : -1) * (66 - i / 2 * 18);
        canvas_stand(canvas, explorer_looks[i].sprite,
                     POSE_IDLE + (app->tick + (uint32_t)i * 11) / 32 % POSE_RUN, x,
                     MENU_TOP_PX - PANEL_PADDING_PX + 1, i % 2);
    }
}

void title_paint_digits(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    const Words words = phrase_words(PHRASE_DIGITS);
    Text text = {0};
    text_add(&text, words.entry);
    text_add_number(&text, GENERATOR_VERSION);
    rows_paint_panel(canvas, 130, 66, 108);
    rows_paint_heading(canvas, words.name, UI_MIDDLE, 66, TINT_CREAM);
    text_draw(canvas, text.chars, UI_MIDDLE, 163, ALIGN_CENTRE, TINT_MUTED);
    rows_paint_footer(canvas);
    const int x = widget_button(canvas, 'A', "USE IT", 160, FOOTER_TOP_PX + 11);
    widget_button(canvas, 'B', "RANDOM SEED", x, FOOTER_TOP_PX + 11);

    Text seed = {0};
    text_add_seed(&seed, app->chosen_seed);
    for (int i = 0; i < SEED_DIGITS; i++) {
        const int digit_x = UI_MIDDLE + (2 * i + 1 - SEED_DIGITS) * 10;
        if (i == app->cursor) {
            rows_paint_heading(canvas, "^", digit_x, 98, TINT_GOLD);
            rows_paint_heading(canvas, "_", digit_x, 130, TINT_GOLD);
        }
        rows_paint_heading(canvas, (const char[]){seed.chars[i], 0}, digit_x, 114,
                           i == app->cursor ? TINT_GOLD : TINT_WHITE);
    }
}

void title_paint_reset(Canvas *canvas, const Scene *scene) {
    const Words words = phrase_words(PHRASE_CONFIRM_RESET);
    const int player = scene->app->resetter;
    rows_paint_panel(canvas, 130, 66, 108);
    rows_paint_heading(canvas, words.name, UI_MIDDLE, 66, TINT_DANGER);
    text_draw_wrapped(canvas, words.entry, (Box){UI_MIDDLE - 116, 98, UI_MIDDLE + 116, 140},
                      TINT_CREAM);
    canvas->tint = TINT_WHITE;
    canvas_stand(canvas, explorer_looks[player].sprite, POSE_IDLE, UI_MIDDLE - 6, 168, false);
    widget_player_number(canvas, player, UI_MIDDLE + 10, 156);
    rows_paint_footer(canvas);
    const int x = widget_button(canvas, 'Y', "RESET IT", 164, FOOTER_TOP_PX + 11);
    widget_button(canvas, 'B', "KEEP IT", x, FOOTER_TOP_PX + 11);
}
