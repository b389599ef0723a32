// The page for choosing a depth of curse, with the record at each.
#include "game/app/local.h"
#include "game/sim/curse.h"
#include "present/menus/pages.h"
#include "present/menus/tally_table.h"

#define TOP_PX 18
#define HALF_WIDTH_PX 212
#define INSIDE_PX (HALF_WIDTH_PX - 12)
#define FIRST_ROW_PX (TOP_PX + 46)

// Not inlined, so that text and a save are never on the stack together.
NO_INLINE static void load_tallies(int player, Tally tallies[MAX_CURSES + 1]) {
    SaveFile file;
    local_load(player, &file);
    for (int depth = 0; depth <= curse_count; depth++) {
        tallies[depth] = tallies_of_curse_depth(&file, depth);
    }
}

static Strings words_at(int depth) {
    return depth == 0 ? phrase_strings(PHRASE_NO_CURSE) : curse_text(depth);
}

NO_INLINE static void draw_page(Canvas *canvas, const Scene *scene, const Tally *tallies) {
    const int chosen = scene->app->curse_depth;
    const int end = FIRST_ROW_PX + (curse_count + 1) * ROW_PX;
    const Strings heading = phrase_strings(MENU_CURSES);
    widget_dialog(canvas, HALF_WIDTH_PX, TOP_PX, end + 36 - TOP_PX);
    widget_heading(canvas, heading.name, UI_MIDDLE, TOP_PX, TINT_CREAM);
    tally_table_draw_head(canvas, UI_MIDDLE + INSIDE_PX, FIRST_ROW_PX - 16);
    rows_draw_bar(canvas, UI_MIDDLE, FIRST_ROW_PX + chosen * ROW_PX, INSIDE_PX + 6);
    for (int depth = 0, y = FIRST_ROW_PX; depth <= curse_count; depth++, y += ROW_PX) {
        const Strings words = words_at(depth);
        Line line = LINE_ON_STACK;
        line_add_decimal(&line, "", (uint32_t)depth);
        line_add_char(&line, ' ');
        line_add(&line, words.name);
        const bool in_force = depth > 0 && depth <= chosen;
        text_draw(canvas, line.text, UI_MIDDLE - INSIDE_PX, y, ALIGN_LEFT,
                  in_force ? TINT_DANGER : TINT_CREAM);
        tally_table_draw_row(canvas, tallies[depth], UI_MIDDLE + INSIDE_PX, y);
    }
    text_draw(canvas, words_at(chosen).entry, UI_MIDDLE, end + 10, ALIGN_CENTRE, TINT_WHITE);
    text_draw(canvas, heading.entry, UI_MIDDLE, end + 24, ALIGN_CENTRE, TINT_MUTED);
    widget_footer_saying(canvas, scene->app, scene_first_local(scene),
                         "{PAD_A} DESCEND   {PAD_B} KEEP, AND GO BACK");
}

void curses_draw(Canvas *canvas, const Scene *scene) {
    Tally tallies[MAX_CURSES + 1] = {0};
    load_tallies(tally_table_player(scene), tallies);
    draw_page(canvas, scene, tallies);
}
