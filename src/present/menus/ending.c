// The ending's captions, and the choice of the animation behind them.
#include "present/menus/endings/picture.h"
#include "present/menus/pages.h"

#define END_TICKS (ENDING_BEATS * ENDING_BEAT_TICKS)

// The animation carries on behind the recap.
static int ending_time(const App *app) {
    return app->page == PAGE_ENDING && app->screen_ticks < UINT16_MAX
               ? app->screen_ticks
               : END_TICKS + (int)(app->tick % 96000);
}

void ending_draw_backdrop(Canvas *canvas, const Scene *scene) {
    canvas->window = canvas_screen(2 * UI_SCALE);
    if (game_ending(scene->game) == ENDING_TRUE) {
        homecoming_draw(canvas, scene, ending_time(scene->app));
    } else {
        far_side_draw(canvas, scene, ending_time(scene->app));
    }
}

void ending_draw_caption(Canvas *canvas, const Scene *scene) {
    const int time = ending_time(scene->app);
    const int beat = int_min(time / ENDING_BEAT_TICKS, ENDING_BEATS - 1);
    const int first = PHRASE_ENDING_1 + ENDING_BEATS * (int)game_ending(scene->game);
    const Strings words = phrase_strings((Phrase)(first + beat));
    canvas->tint = TINT_INK;
    canvas_fill(canvas, (Box){0, UI_HEIGHT - 40, UI_WIDTH, UI_HEIGHT});
    text_draw(canvas, words.entry, UI_MIDDLE, UI_HEIGHT - 25, ALIGN_CENTRE, TINT_CREAM);
    if (time >= END_TICKS) {
        const int half_width = text_width(words.name) + 16;
        widget_panel(canvas, (Box){UI_MIDDLE - half_width, 26, UI_MIDDLE + half_width, 64});
        widget_heading(canvas, words.name, UI_MIDDLE, 36, TINT_GOLD);
        sentence_draw(canvas, sentence_of(scene->app, scene_first_local(scene), "{PAD_A}"),
                      UI_WIDTH - 4, UI_HEIGHT - 13, ALIGN_RIGHT, TINT_CREAM);
    }
}
