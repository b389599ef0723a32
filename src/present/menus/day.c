// The page for dialling the date of the day's caves, with the record for that day.
#include "game/app/local.h"
#include "present/menus/pages.h"
#include "present/menus/tally_table.h"

#define TOP_PX 46
#define DIAL_PX (TOP_PX + 62)
#define PART_STEP_PX 70

// Not inlined, so that text and a save are never on the stack together.
NO_INLINE static Tally load_tally(int player, uint32_t seed) {
    SaveFile file;
    local_load(player, &file);
    return tallies_of_day(&file, seed);
}

static void add_part(Line *line, Date date, DatePart part) {
    static const char months[] = "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC";
    const uint32_t value = date.parts[part];
    if (part == DATE_MONTH) {
        for (uint32_t i = 0; i < 3; i++) {
            line_add_char(line, months[3 * value + i]);
        }
    } else {
        line_add_decimal(line, "", value + (part == DATE_YEAR ? DAY_FIRST_YEAR : 1));
    }
}

NO_INLINE static void draw_page(Canvas *canvas, const Scene *scene, Tally tally) {
    const App *app = scene->app;
    const Strings words = phrase_strings(MENU_DAY);
    widget_dialog(canvas, 170, TOP_PX, 142);
    widget_heading(canvas, words.name, UI_MIDDLE, TOP_PX, TINT_CREAM);
    text_draw(canvas, words.entry, UI_MIDDLE, TOP_PX + 26, ALIGN_CENTRE, TINT_MUTED);
    for (DatePart part = 0; part < DATE_PARTS; part++) {
        const int x = UI_MIDDLE - 8 + ((int)part - 1) * PART_STEP_PX;
        Line line = LINE_ON_STACK;
        add_part(&line, app->date, part);
        if (part == app->cursor) {
            widget_heading(canvas, "^", x, DIAL_PX - 16, TINT_GOLD);
            widget_heading(canvas, "_", x, DIAL_PX + 16, TINT_GOLD);
        }
        widget_heading(canvas, line.text, x, DIAL_PX, part == app->cursor ? TINT_GOLD : TINT_WHITE);
    }
    const int right = UI_MIDDLE + 146;
    text_draw(canvas, "YOUR BEST", UI_MIDDLE - 146, TOP_PX + 130, ALIGN_LEFT, TINT_CREAM);
    tally_table_draw_head(canvas, right, TOP_PX + 116);
    tally_table_draw_row(canvas, tally, right, TOP_PX + 130);
    widget_footer_saying(canvas, app, scene_first_local(scene),
                         "{PAD_A} DESCEND   {PAD_LB} {PAD_RB} A WEEK   {PAD_B} BACK");
}

void day_draw(Canvas *canvas, const Scene *scene) {
    draw_page(canvas, scene, load_tally(tally_table_player(scene), day_seed(scene->app->date)));
}
