#include "present/menus/tally_table.h"

enum { COLUMN_DEEPEST, COLUMN_WINS, COLUMN_FASTEST, COLUMN_GOLD, COLUMN_COUNT };

static int right_of(int column, int right) {
    static const uint8_t insets_px[COLUMN_COUNT] = {162, 122, 60, 0};
    return right - insets_px[column];
}

void tally_table_draw_head(Canvas *canvas, int right, int y) {
    text_draw(canvas, "FLOOR", right_of(COLUMN_DEEPEST, right), y, ALIGN_RIGHT, TINT_MUTED);
    text_draw(canvas, "WON", right_of(COLUMN_WINS, right), y, ALIGN_RIGHT, TINT_MUTED);
    text_draw(canvas, "FASTEST", right_of(COLUMN_FASTEST, right), y, ALIGN_RIGHT, TINT_MUTED);
    text_draw(canvas, "GOLD", right_of(COLUMN_GOLD, right), y, ALIGN_RIGHT, TINT_MUTED);
}

void tally_table_draw_row(Canvas *canvas, Tally tally, int right, int y) {
    const uint32_t values[COLUMN_COUNT] = {tally.deepest_floor, tally.wins, tally.fastest_win_ticks,
                                           tally.most_gold};
    for (int column = 0; column < COLUMN_COUNT; column++) {
        Line line = LINE_ON_STACK;
        if (values[column] == 0) {
            line_add(&line, "-");
        } else if (column == COLUMN_FASTEST) {
            line_add_time(&line, "", values[column]);
        } else {
            line_add_decimal(&line, "", values[column]);
        }
        text_draw(canvas, line.text, right_of(column, right), y, ALIGN_RIGHT,
                  values[column] ? TINT_GOLD : TINT_MUTED);
    }
}

int tally_table_player(const Scene *scene) {
    const int owner = scene->app->menu_owner;
    return scene->local_players >> owner & 1 ? owner : scene_first_local(scene);
}
