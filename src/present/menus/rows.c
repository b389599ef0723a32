#include "present/menus/rows.h"

#include "game/app/local.h"
#include "game/app/menus/choices.h"
#include "game/app/menus/versus_settings.h"
#include "present/menus/match.h"
#include "present/menus/pages.h"
#include "present/menus/route.h"

#define SETTINGS_HALF_WIDTH_PX 130
#define HEADING_PX 34
#define COLUMN_PX 32
#define TINT_ON TINT(0x98E070)

Strings rows_name(const App *app, Phrase row) {
    const bool saves = row == MENU_QUIT && local_run_status(app) == PHRASE_RUN_SAVED;
    return phrase_strings(saves ? PHRASE_SAVE_AND_QUIT : row);
}

int rows_height(const App *app) {
    return menu_of(app).length * ROW_PX - (ROW_PX - GLYPH_HEIGHT_PX);
}

void rows_draw_bar(Canvas *canvas, int x, int y, int half_width) {
    canvas->tint = TINT(0x5C2C28);
    canvas_fill(canvas, (Box){x - half_width, y - 2, x + half_width, y + 11});
}

static bool is_party_switch(Phrase row) {
    return row == MENU_TRACE || choices_switch(row);
}

static bool is_on(const App *app, Phrase row, int player) {
    if (choices_option(row)) {
        return !(local_habits(app, player).options_off & choices_option(row));
    }
    return row == MENU_FLIP_STICK ? app->stick_flipped >> player & 1
           : row == MENU_SWAP     ? app->swapped >> player & 1
           : row == MENU_TRACE    ? app->tracing
                                  : (app->switches & choices_switch(row)) != 0;
}

void rows_draw(Canvas *canvas, const App *app, int x, int y, int half_width) {
    const Menu menu = menu_of(app);
    for (int i = 0; i < menu.length; i++, y += ROW_PX) {
        Line label = LINE_ON_STACK;
        line_add(&label, rows_name(app, menu.rows[i]).name);
        if (is_party_switch(menu.rows[i])) {
            line_add(&label, is_on(app, menu.rows[i], 0) ? ": ON" : ": OFF");
        }
        if (i == app->cursor) {
            const int reach = text_width(label.text) / 2 + 6 + (int)(app->tick / 16 % 2);
            rows_draw_bar(canvas, x, y, half_width);
            text_draw(canvas, ">", x - reach, y, ALIGN_CENTRE, TINT_GOLD);
            text_draw(canvas, "<", x + reach, y, ALIGN_CENTRE, TINT_GOLD);
        }
        text_draw(canvas, label.text, x, y, ALIGN_CENTRE,
                  i == app->cursor ? TINT_GOLD : TINT_CREAM);
    }
}

static void draw_switch(Canvas *canvas, bool on, int right, int y) {
    text_draw(canvas, on ? "ON" : "OFF", right, y, ALIGN_RIGHT, on ? TINT_ON : TINT_MUTED);
}

// A column for each local player. What the others have saved is not known here.
static void draw_own_switches(Canvas *canvas, const Scene *scene, Phrase row, int right, int y) {
    for (int i = MAX_PLAYERS - 1; i >= 0; i--) {
        if (scene->local_players >> i & 1) {
            draw_switch(canvas, is_on(scene->app, row, i), right, y);
            if (row == MENU_SHAKE && scene->app->player_count > 1) {
                widget_player_number(canvas, i, right - 7, y - ROW_PX);
            }
            right -= COLUMN_PX;
        }
    }
}

static void add_branch(Line *line, ChapterSet branch) {
    for (int place = 0; place < chapter_count; place++) {
        const Chapter chapter = (Chapter)content_at(chapter_order, place);
        if (branch >> chapter & 1) {
            line_add(line, line->length > 0 ? ", " : "");
            line_add_short_name(line, chapter);
        }
    }
    line_add(line, branch == USUAL_BRANCH ? "USUAL" : "");
}

// Not inlined, so that its text and a save are never on the stack together.
NO_INLINE static void draw_value(Canvas *canvas, const Scene *scene, Phrase row, int right, int y) {
    const App *app = scene->app;
    Line value = LINE_ON_STACK;
    if (choices_option(row) || row == MENU_FLIP_STICK || row == MENU_SWAP) {
        draw_own_switches(canvas, scene, row, right, y);
    } else if (is_party_switch(row)) {
        draw_switch(canvas, is_on(app, row, 0), right, y);
    } else if (row == MENU_SEED && app->seed_chosen) {
        line_add_hex(&value, "", app->chosen_seed, 8);
    } else if (row == MENU_SEED) {
        line_add(&value, "RANDOM");
    } else if (versus_settings_has(row)) {
        match_add_setting(&value, app, row);
    } else if (row == MENU_BRANCH) {
        add_branch(&value, app->branch);
    } else if (row == MENU_FLOOR) {
        line_add(
            &value,
            chapter_name(
                floor_spec((FloorId){.number = app->first_floor, .branch = app->branch}).chapter)
                .text);
        line_add_decimal(&value, " <", app->first_floor);
        line_add(&value, ">");
    }
    text_draw(canvas, value.text, right, y, ALIGN_RIGHT, TINT_WHITE);
}

// A gap comes before each of these.
static bool starts_group(Phrase row) {
    return row == MENU_CAMPAIGN || row == MENU_RESET || row == MENU_BRANCH || row == MENU_GOAL ||
           row == MENU_BACK;
}

// A whole page of settings: each row has its value beside it, and the footer explains it.
static void draw_settings(Canvas *canvas, const Scene *scene, Phrase heading) {
    const App *app = scene->app;
    const Menu menu = menu_of(app);
    int height = HEADING_PX + rows_height(app);
    for (int i = 0; i < menu.length; i++) {
        height += starts_group(menu.rows[i]) * ROW_PX / 2;
    }
    const int top = (FOOTER_TOP_PX - height) / 2;
    const int inside = SETTINGS_HALF_WIDTH_PX - 12;
    widget_dialog(canvas, SETTINGS_HALF_WIDTH_PX, top, height);
    widget_heading(canvas, phrase_strings(heading).name, UI_MIDDLE, top, TINT_CREAM);
    for (int i = 0, y = top + HEADING_PX; i < menu.length; i++, y += ROW_PX) {
        y += starts_group(menu.rows[i]) * ROW_PX / 2;
        if (i == app->cursor) {
            rows_draw_bar(canvas, UI_MIDDLE, y, inside + 6);
        }
        text_draw(canvas, phrase_strings(menu.rows[i]).name, UI_MIDDLE - inside, y, ALIGN_LEFT,
                  i == app->cursor ? TINT_GOLD : TINT_CREAM);
        draw_value(canvas, scene, menu.rows[i], UI_MIDDLE + inside, y);
    }
    widget_footer_saying(canvas, app, scene_first_local(scene),
                         phrase_strings(menu.rows[app->cursor]).entry);
}

void rows_draw_custom_run(Canvas *canvas, const Scene *scene) {
    draw_settings(canvas, scene, MENU_CUSTOM);
}

void rows_draw_page(Canvas *canvas, const Scene *scene) {
    draw_settings(canvas, scene, pages_opener(scene->app->page));
}
