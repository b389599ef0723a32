// The two small pages: typing a seed, and confirming what would lose a run or a save.
#include "game/app/local.h"
#include "game/gen/version.h"
#include "present/actors/explorers.h"
#include "present/menus/pages.h"

#define TOP_PX 66

static void draw_frame(Canvas *canvas, const char *heading, Tint tint) {
    widget_dialog(canvas, 130, TOP_PX, 108);
    widget_heading(canvas, heading, UI_MIDDLE, TOP_PX, tint);
}

void dialogs_draw_seed(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    const Strings words = phrase_strings(PHRASE_CHOOSE_SEED);
    Line line = LINE_ON_STACK;
    line_add_decimal(&line, words.entry, GENERATOR_VERSION);
    draw_frame(canvas, words.name, TINT_CREAM);
    text_draw(canvas, line.text, UI_MIDDLE, 163, ALIGN_CENTRE, TINT_MUTED);
    widget_footer_saying(canvas, app, scene_first_local(scene),
                         "{PAD_A} USE IT   {PAD_B} RANDOM SEED");

    Line seed = LINE_ON_STACK;
    line_add_hex(&seed, "", app->chosen_seed, 8);
    for (int i = 0; i < SEED_DIGITS; i++) {
        const int digit_x = UI_MIDDLE + (2 * i + 1 - SEED_DIGITS) * 10;
        if (i == app->cursor) {
            widget_heading(canvas, "^", digit_x, 98, TINT_GOLD);
            widget_heading(canvas, "_", digit_x, 130, TINT_GOLD);
        }
        widget_heading(canvas, (const char[]){seed.text[i], 0}, digit_x, 114,
                       i == app->cursor ? TINT_GOLD : TINT_WHITE);
    }
}

// What would be lost, in one phrase or two.
typedef struct {
    Phrase first, second;
} Warning;

static Warning warning_of(const App *app) {
    SavedRun saved;
    if (app->asked == MENU_RESET && local_save_status(app->menu_owner) == SAVE_NEWER) {
        return (Warning){.first = PHRASE_SAVE_LOCKED};
    }
    if (app->asked == MENU_RESET) {
        const bool erases =
            app->menu_owner == 0 && local_saved_run(app, &saved) && saved.id != app->saves.run.id;
        const Phrase rest = app->screen == SCREEN_PAUSE ? PHRASE_RESET_SPARES_RUN : MENU_NONE;
        return (Warning){PHRASE_CONFIRM_RESET, erases ? PHRASE_RESET_ERASES_RUN : rest};
    }
    const Phrase status = local_run_status(app);
    if (app->asked == MENU_GIVE_UP) {
        return (Warning){.first = PHRASE_RUN_ENDS};
    }
    if (status != PHRASE_RUN_SAVED) {
        return (Warning){PHRASE_RUN_LOST, status};
    }
    return (Warning){.first = app->asked == MENU_QUIT ? PHRASE_SAVE_AND_QUIT : PHRASE_RUN_STAYS};
}

static void draw_progress(Canvas *canvas, int ticks) {
    Box bar = {UI_MIDDLE - 116, 168, UI_MIDDLE + 116, 174};
    canvas->tint = TINT_INK;
    canvas_fill(canvas, box_grown(bar, 1, 1));
    bar.right = bar.left + (bar.right - bar.left) * ticks / CONFIRM_TICKS;
    canvas->tint = TINT_DANGER;
    canvas_fill(canvas, bar);
}

// Not inlined, so that its text and a save are never on the stack together.
NO_INLINE static void draw_question(Canvas *canvas, const Scene *scene, const char *row,
                                    Warning warning) {
    const App *app = scene->app;
    Line line = LINE_ON_STACK;
    line_add(&line, row);
    line_add(&line, "?");
    draw_frame(canvas, line.text, warning.first == PHRASE_SAVE_AND_QUIT ? TINT_CREAM : TINT_DANGER);
    Box box = {UI_MIDDLE - 116, 94, UI_MIDDLE + 116, 148};
    box.top = text_draw_wrapped(canvas, phrase_strings(warning.first).entry, box, TINT_CREAM) + 2;
    text_draw_wrapped(canvas, phrase_strings(warning.second).entry, box, TINT_MUTED);

    const int player = app->menu_owner;
    if (scene->local_players >> player & 1) {
        sentence_draw(canvas, sentence_of(app, player, "HOLD {PAD_Y} FOR YES"), UI_MIDDLE, 152,
                      ALIGN_CENTRE, TINT_GOLD);
        widget_footer_saying(canvas, app, player, "{PAD_B} NO, GO BACK");
    }
    draw_progress(canvas, app->confirm_ticks);
    if (app->player_count > 1) {
        canvas->tint = TINT_WHITE;
        canvas_stand(canvas,
                     character_sprite(app_has_run(app) ? app->game.run.characters[player]
                                                       : app->characters[player]),
                     POSE_IDLE, UI_MIDDLE + 110, TOP_PX - PANEL_PADDING_PX + 1, true);
        widget_player_number(canvas, player, UI_MIDDLE + 94, TOP_PX - PANEL_PADDING_PX - 12);
    }
}

void dialogs_draw_confirm(Canvas *canvas, const Scene *scene) {
    const Strings row = rows_name(scene->app, scene->app->asked);
    draw_question(canvas, scene, row.name, warning_of(scene->app));
}
