// The records page. Its first sheet has a column from each local player's save, and the others are
// one player's tallies.
#include "game/app/local.h"
#include "present/actors/explorers.h"
#include "present/menus/pages.h"
#include "present/menus/tally_table.h"

#define TOP_PX 28
#define HEIGHT_PX 182
#define FIRST_LINE_PX (TOP_PX + 42)
#define LINE_PX 16
#define NAMES_PX 200
#define COLUMN_PX 60
#define INSET_PX 14

static uint32_t value_of(const Records *records, int player, Phrase row) {
    switch (row) {
    case PHRASE_DEEPEST:
        return records->deepest_floor;
    case PHRASE_DEEPEST_ABYSS:
        return records->deepest_abyss;
    case PHRASE_METRES:
        return local_metres(player);
    case PHRASE_MOST_GOLD:
        return records->most_gold;
    case PHRASE_FASTEST_WIN:
        return records->fastest_win_ticks;
    case PHRASE_RUNS:
        return records->runs;
    case PHRASE_DEATHS:
        return records->deaths;
    case PHRASE_WINS:
        return records->wins;
    default:
        return local_matches(player).won;
    }
}

static int top_of(Phrase row) {
    return FIRST_LINE_PX + (int)(row - PHRASE_DEEPEST) * LINE_PX;
}

static void draw_column(Canvas *canvas, int player, int right) {
    const Records records = local_records(player);
    for (Phrase row = PHRASE_DEEPEST; row <= PHRASE_VERSUS_WINS; row++) {
        const uint32_t value = value_of(&records, player, row);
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

static void draw_overall(Canvas *canvas, const Scene *scene) {
    const int half_width = (NAMES_PX + __builtin_popcount(scene->local_players) * COLUMN_PX) / 2;
    widget_dialog(canvas, half_width, TOP_PX, HEIGHT_PX);
    widget_heading(canvas, phrase_strings(MENU_RECORDS).name, UI_MIDDLE, TOP_PX, TINT_CREAM);
    for (Phrase row = PHRASE_DEEPEST; row <= PHRASE_VERSUS_WINS; row++) {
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
}

#define TALLY_HALF_WIDTH_PX 190
#define TALLY_TOP_PX 22
#define TALLY_LINE_PX 19

typedef struct {
    Tally rows[MAX_CHARACTERS];
    int count;
} Sheet;
_Static_assert(ENDING_COUNT <= MAX_CHARACTERS, "a sheet has a row for each ending");

// Not inlined, so that text and a save are never on the stack together.
NO_INLINE static void load_sheet(Sheet *sheet, int player, bool by_ending) {
    SaveFile file;
    local_load(player, &file);
    sheet->count = by_ending ? ENDING_COUNT : character_count;
    for (int i = 0; i < sheet->count; i++) {
        sheet->rows[i] =
            by_ending ? tallies_of_ending(&file, (Ending)i) : tallies_of_character(&file, i);
    }
}

NO_INLINE static void draw_sheet(Canvas *canvas, const Scene *scene, const Sheet *sheet,
                                 bool by_ending) {
    const int left = UI_MIDDLE - TALLY_HALF_WIDTH_PX + INSET_PX;
    const int right = UI_MIDDLE + TALLY_HALF_WIDTH_PX - INSET_PX;
    const int first = TALLY_TOP_PX + 48;
    widget_dialog(canvas, TALLY_HALF_WIDTH_PX, TALLY_TOP_PX,
                  first - TALLY_TOP_PX + sheet->count * TALLY_LINE_PX - 4);
    widget_heading(canvas, by_ending ? "BY ENDING" : "BY EXPLORER", UI_MIDDLE, TALLY_TOP_PX,
                   TINT_CREAM);
    if (scene->app->player_count > 1) {
        widget_player_number(canvas, tally_table_player(scene), left + 8, first - 18);
    }
    tally_table_draw_head(canvas, right, first - 18);
    for (int i = 0; i < sheet->count; i++) {
        const Strings words =
            by_ending ? phrase_strings((Phrase)(PHRASE_USUAL_ENDING + i)) : character_text(i);
        const bool unseen = by_ending && sheet->rows[i].wins == 0;
        text_draw(canvas, unseen ? "???" : words.name, left + 22, first + i * TALLY_LINE_PX,
                  ALIGN_LEFT, TINT_CREAM);
        tally_table_draw_row(canvas, sheet->rows[i], right, first + i * TALLY_LINE_PX);
    }
    canvas->tint = TINT_WHITE;
    for (int i = 0; i < sheet->count && !by_ending; i++) {
        canvas_stand(canvas, character_sprite(i), POSE_IDLE, left + 8,
                     first + i * TALLY_LINE_PX + 12, false);
    }
}

void records_draw(Canvas *canvas, const Scene *scene) {
    const RecordsSheet shown = scene->app->cursor;
    if (shown == RECORDS_OVERALL) {
        draw_overall(canvas, scene);
    } else {
        Sheet sheet;
        load_sheet(&sheet, tally_table_player(scene), shown == RECORDS_BY_ENDING);
        draw_sheet(canvas, scene, &sheet, shown == RECORDS_BY_ENDING);
    }
    widget_footer_saying(canvas, scene->app, scene_first_local(scene),
                         "{PAD_B} BACK   {LEFT} {RIGHT} MORE");
}
