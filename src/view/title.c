// The title, and what is said about a save that cannot be used.
#include "app/choices.h"
#include "app/local.h"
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
    widget_dialog(canvas, 78, MENU_TOP_PX, rows_height(app));
    rows_paint(canvas, app, UI_MIDDLE, MENU_TOP_PX, 72);
    paint_save_trouble(canvas, scene);
    paint_switches(canvas, app);
    sentence_draw(canvas, sentence_of(app, scene_first_local(scene), "{A} CHOOSE"), UI_WIDTH - 6,
                  UI_HEIGHT - 16, ALIGN_RIGHT, TINT_CREAM);
    // The party waits on top of the menu.
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < app->player_count; i++) {
        const int x = UI_MIDDLE + (i % 2 ? 1 : -1) * (66 - i / 2 * 18);
        canvas_stand(canvas, explorer_looks[i].sprite,
                     POSE_IDLE + (app->tick + (uint32_t)i * 11) / 32 % POSE_RUN, x,
                     MENU_TOP_PX - PANEL_PADDING_PX + 1, i % 2);
    }
}
