// The title, with the run that can be continued, and any trouble with a save.
#include "game/app/local.h"
#include "game/app/menus/choices.h"
#include "game/gen/version.h"

#include "present/menus/pages.h"
#include "present/menus/party.h"

#define MENU_TOP_PX 131
#define OFFER_TOP_PX 84

static void draw_logo(Canvas *canvas, const App *app) {
    // The logo drops into place while the floor behind it is generated.
    const int fallen = app->tick < ARRIVING_TICKS ? (int)app->tick : ARRIVING_TICKS;
    const int y = -32 + 63 * fallen * fallen / (ARRIVING_TICKS * ARRIVING_TICKS);
    canvas->window = canvas_screen(2 * UI_SCALE);
    canvas->tint = TINT_WHITE;
    canvas_centre(canvas, SPRITE_LOGO, 0, UI_MIDDLE / 2, y);
    canvas->window = canvas_screen(UI_SCALE);
}

// A note beside Continue: how many players it needs, or that the floor will be a new one.
static void add_caveat(Line *line, const App *app, const SavedRun *saved) {
    const uint32_t players = saved->progress.run.player_count;
    if (players != app->player_count) {
        line_add_decimal(line, "TO CONTINUE, RESTART WITH ", players);
        line_add(line, players == 1 ? " PLAYER" : " PLAYERS");
    } else if (saved->generator != GENERATOR_VERSION) {
        line_add(line, phrase_strings(PHRASE_CAVES_SHIFTED).entry);
    }
}

static void add_place(Line *line, const RunSetup *run) {
    line_add(line, chapter_name(floor_spec(run_floor(run)).chapter).text);
    line_add_decimal(line, ", FLOOR ", run->floor);
}

// This and others here are not inlined, so that their text and a save are never on the stack
// together.
NO_INLINE static void draw_offer(Canvas *canvas, const App *app, const SavedRun *saved) {
    const Progress *progress = &saved->progress;
    Line caveat = LINE_ON_STACK;
    Line place = LINE_ON_STACK;
    add_caveat(&caveat, app, saved);
    add_place(&place, &progress->run);
    const bool ready = progress->run.player_count == app->player_count;
    const Sentence press = sentence_of(app, 0, ready ? "{PAD_Y} CONTINUE: " : "SAVED: ");
    const int heart_px = 32;
    const int width =
        sentence_width(press) + text_width(place.text) + 8 + progress->run.player_count * heart_px;
    const int y = OFFER_TOP_PX + (caveat.length > 0 ? 0 : TEXT_LINE_PX / 2);
    widget_dialog(canvas, int_max(width, text_width(caveat.text)) / 2 + 12, y,
                  GLYPH_HEIGHT_PX + (caveat.length > 0 ? TEXT_LINE_PX + 2 : 0));
    int x = UI_MIDDLE - width / 2;
    sentence_draw(canvas, press, x, y, ALIGN_LEFT, ready ? TINT_GOLD : TINT_MUTED);
    x += sentence_width(press);
    text_draw(canvas, place.text, x, y, ALIGN_LEFT, TINT_CREAM);
    x += text_width(place.text) + 10;
    for (int i = 0; i < progress->run.player_count; i++, x += heart_px) {
        Line health = LINE_ON_STACK;
        line_add_decimal(&health, "", progress->players[i].health);
        widget_figure(canvas, SPRITE_ICON_HEART, health.text, x, y, TINT_WHITE);
    }
    text_draw(canvas, caveat.text, UI_MIDDLE, y + TEXT_LINE_PX + 2, ALIGN_CENTRE, TINT_CREAM);
}

NO_INLINE static void draw_any_offer(Canvas *canvas, const App *app) {
    SavedRun saved;
    if (local_saved_run(app, &saved)) {
        draw_offer(canvas, app, &saved);
    }
}

// To the left of the menu, for the first local player whose save is damaged or too new.
NO_INLINE static void draw_save_trouble(Canvas *canvas, const Scene *scene) {
    for (unsigned left = scene->local_players; left; left &= left - 1) {
        const SaveStatus status = local_save_status(__builtin_ctz(left));
        if (status == SAVE_VALID) {
            continue;
        }
        const bool newer = status == SAVE_NEWER;
        Line line = LINE_ON_STACK;
        line_add_decimal(&line, "PLAYER ", (uint32_t)__builtin_ctz(left) + 1);
        line_add(&line, phrase_strings(newer ? PHRASE_NEWER : PHRASE_DAMAGED).entry);
        const Box box = {18, MENU_TOP_PX - 24, 146, MENU_TOP_PX + 50};
        widget_panel(canvas, box_grown(box, PANEL_PADDING_PX, PANEL_PADDING_PX));
        const int y = text_draw_wrapped(canvas, line.text, box, TINT_DANGER);
        text_draw_wrapped(canvas, phrase_strings(newer ? PHRASE_UNTOUCHED : PHRASE_REST_KEPT).entry,
                          (Box){box.left, y + 4, box.right, box.bottom}, TINT_CREAM);
        return;
    }
}

// Returns the y of the next, above.
static int draw_tag(Canvas *canvas, const char *words, int y, Tint tint) {
    const Box box = {14, y, 14 + text_width(words), y + GLYPH_HEIGHT_PX};
    widget_panel(canvas, box_grown(box, 6, 4));
    text_draw(canvas, words, box.left, y, ALIGN_LEFT, tint);
    return y - 19;
}

// At the bottom left: the settings that go on applying to every run.
NO_INLINE static void draw_settings(Canvas *canvas, const App *app) {
    int y = UI_HEIGHT - 18;
    if (app->curse_depth > 0) {
        Line line = LINE_ON_STACK;
        line_add_decimal(&line, "CURSE DEPTH ", app->curse_depth);
        y = draw_tag(canvas, line.text, y, TINT_DANGER);
    }
    for (Phrase row = MENU_CALM; row <= MENU_FRIENDLY_FIRE; row++) {
        if (app->switches & choices_switch(row)) {
            y = draw_tag(canvas, phrase_strings(row).name, y, TINT_MUTED);
        }
    }
}

NO_INLINE static void draw_over_demo(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    if (app->game.phase == PHASE_PLAYING) {
        canvas->window = canvas_screen(1);
        canvas->tint = TINT_WHITE;
        canvas_centre(canvas, SPRITE_LOGO, 0, 112, 40);
        canvas->window = canvas_screen(UI_SCALE);
        text_draw(canvas, chapter_name(app->game.plan.spec.chapter).text, UI_WIDTH - 8, 8,
                  ALIGN_RIGHT, TINT_CREAM);
    }
    widget_footer_saying(canvas, app, scene_first_local(scene), "DEMO   {PAD_A} PLAY");
}

void title_draw(Canvas *canvas, const Scene *scene) {
    const App *app = scene->app;
    if (app->demo.playing) {
        draw_over_demo(canvas, scene);
        return;
    }
    draw_logo(canvas, app);
    widget_dialog(canvas, 78, MENU_TOP_PX, rows_height(app));
    rows_draw(canvas, app, UI_MIDDLE, MENU_TOP_PX, 72);
    draw_any_offer(canvas, app);
    draw_save_trouble(canvas, scene);
    draw_settings(canvas, app);
    sentence_draw(canvas, sentence_of(app, scene_first_local(scene), "{PAD_A} CHOOSE"),
                  UI_WIDTH - 6, UI_HEIGHT - 14, ALIGN_RIGHT, TINT_CREAM);
    party_draw(canvas, scene, 326, MENU_TOP_PX - PANEL_PADDING_PX);
}
