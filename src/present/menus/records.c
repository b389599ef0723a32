// The records page: a column from each local player's save.
#include "game/app/local.h"
#include "present/menus/pages.h"

#define TOP_PX 44
#define HEIGHT_PX 150
#define FIRST_LINE_PX (TOP_PX + 42)
#define LINE_PX 16
#define NAMES_PX 200
#define COLUMN_PX 60
#define INSET_PX 14

static uint32_t value_of(const Records *records, Phrase row) {
    switch (row) {
    case PHRASE_DEEPEST:
        return records->deepest_floor;
    case PHRASE_DEEPEST_ABYSS:
        return records->deepest_abyss;
    case PHRASE_MOST_GOLD:
        return records->most_gold;
    case PHRASE_FASTEST_WIN:
        return records->fastest_win_ticks;
    case PHRASE_RUNS:
        return records->runs;
    case PHRASE_DEATHS:
        return records->deaths;
    default:
        return records->wins;
    }
}

static int top_of(Phrase row) {
    return FIRST_LINE_PX + (int)(row - PHRASE_DEEPEST) * LINE_PX;
}

static void draw_column(Canvas *canvas, int player, int right) {
    const Records records = local_records(player);
    for (Phrase row = PHRASE_DEEPEST; row <= PHRASE_WINS; row++) {
        const uint32_t value = value_of(&records, row);
        Line line = LINE_ON_STACK;
        if (value == 0) {
            line_add(&line, "-");
        } else if (row == PHRASE_FASTEST_WIN) {
            line_add_time(&line, "", value);
        } else {
            line_add_decimal(&line, "", value);
        }
        text_draw(canvas, line.text, right, top_of(row), ALIGN_RIGHT,
                  value ? TINT_GOLD : TINT_MUTED);
    }
}

void records_draw(Canvas *canvas, const Scene *scene) {
    const int half_width = (NAMES_PX + __builtin_popcount(scene->local_players) * COLUMN_PX) / 2;
    widget_dialog(canvas, half_width, TOP_PX, HEIGHT_PX);
    widget_heading(canvas, phrase_strings(MENU_RECORDS).name, UI_MIDDLE, TOP_PX, TINT_CREAM);
    for (Phrase row = PHRASE_DEEPEST; row <= PHRASE_WINS; row++) {
        text_draw(canvas, phrase_strings(row).name, UI_MIDDLE - half_width + INSET_PX, top_of(row),
                  ALIGN_LEFT, TINT_CREAM);
    }
    int right = UI_MIDDLE - half_width + NAMES_PX + COLUMN_PX - INSET_PX;
    for (unsigned left = scene->local_players; left; left &= left - 1) {
        if (scene->app->player_count > 1) {
            widget_player_number(canvas, __builtin_ctz(left), right - 4, FIRST_LINE_PX - 15);
        }
        draw_column(canvas, __builtin_ctz(left), right);
        right += COLUMN_PX;
    }
    widget_footer_saying(canvas, scene->app, scene_first_local(scene), "{PAD_B} BACK");
}
