// Reads what a room leaves to chance: coins and obstacle blocks.
#include "tools/rooms/design.h"
#include "tools/rooms/legend.h"

static bool too_many_mixes(const Design *design, int x, int y, GError **error) {
    return sheet_problem(error, design->sheet, x, y,
                         "this makes more than %d mixes of chance tiles and blocks; tie chance "
                         "tiles together with 'a' or 'b'",
                         DESIGN_MAX_MIXES);
}

// Starts the choice whose first mark is at (x, y), and takes every mark that belongs to it.
static Choice *gather(Design *design, int x, int y, bool *taken) {
    Choice *choice = &design->choices[design->choice_count++];
    *choice = (Choice){.x = x,
                       .y = y,
                       .places = g_array_new(false, false, sizeof(int)),
                       .options = g_array_new(false, false, sizeof(Tile))};
    const char mark = sheet_at(design->sheet, x, y);
    const int first = y * design->width + x;
    const int end =
        legend_mark(mark).class == MARK_COIN ? first + 1 : design->width * design->height;
    for (int i = first; i < end; i++) {
        const char other = sheet_at(design->sheet, i % design->width, i / design->width);
        if (g_ascii_tolower(other) == g_ascii_tolower(mark)) {
            g_array_append_val(choice->places, i);
            taken[i] = true;
        }
    }
    return choice;
}

static void fill_coin(const Design *design, Choice *choice) {
    choice->option_count = 2;
    for (guint i = 0; i < 2 * choice->places->len; i++) {
        const int place = g_array_index(choice->places, int, i % choice->places->len);
        const Mark mark =
            legend_mark(sheet_at(design->sheet, place % design->width, place / design->width));
        const Tile tile = i < choice->places->len ? mark.tile : mark.other_tile;
        g_array_append_val(choice->options, tile);
    }
}

static bool fill_block(const Design *design, Choice *choice, GError **error) {
    const Sheet *sheet = design->sheet;
    const char mark = sheet_at(sheet, choice->x, choice->y);
    g_auto(GStrv) families = blocks_named_by(sheet);
    if (mark - '1' >= (int)g_strv_length(families)) {
        return sheet_problem(error, sheet, choice->x, choice->y,
                             "no family for '%c'; name those for 1 and 2 in 'blocks: FIRST SECOND'",
                             mark);
    }
    const char *name = families[mark - '1'];
    g_autofree char *folder = g_build_filename(design->block_source.folder, name, NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return problem(error, sheet->path, sheet_setting(sheet, "blocks", 0)->line, 0,
                       "there is no block family %s", folder);
    }
    choice->blocks = blocks_read_family(design->block_source, name, error);
    if (!choice->blocks) {
        return false;
    }
    const Sheet *first = choice->blocks->pdata[0];
    const int area = first->width * first->height;
    bool fits = (int)choice->places->len == area;
    for (int i = 0; fits && i < area; i++) {
        fits = sheet_at(sheet, choice->x + i % first->width, choice->y + i / first->width) == mark;
    }
    if (!fits) {
        return sheet_problem(error, sheet, choice->x, choice->y,
                             "the '%c' marks must make one %dx%d rectangle, the size of family %s",
                             mark, first->width, first->height, name);
    }
    choice->option_count = (int)choice->blocks->len;
    for (int i = 0; i < choice->option_count * area; i++) {
        const Tile tile = design_tile_at(choice->blocks->pdata[i / area], i % first->width,
                                         i % area / first->width);
        g_array_append_val(choice->options, tile);
    }
    return true;
}

bool design_find_choices(Design *design, GError **error) {
    g_autofree bool *taken = g_new0(bool, (size_t)(design->width * design->height));
    int mixes = 1;
    for (int i = 0; i < design->width * design->height; i++) {
        const int x = i % design->width;
        const int y = i / design->width;
        const MarkClass class = legend_mark(sheet_at(design->sheet, x, y)).class;
        if (class < MARK_COIN || taken[i]) {
            continue;
        }
        if (design->choice_count == DESIGN_MAX_CHOICES) {
            return too_many_mixes(design, x, y, error);
        }
        Choice *choice = gather(design, x, y, taken);
        if (class != MARK_BLOCK) {
            fill_coin(design, choice);
        } else if (!fill_block(design, choice, error)) {
            return false;
        }
        mixes *= choice->option_count;
        if (mixes > DESIGN_MAX_MIXES || choice->option_count > UINT8_MAX) {
            return too_many_mixes(design, x, y, error);
        }
    }
    return true;
}

Sheet *design_variant(const Design *design, const int options[DESIGN_MAX_CHOICES]) {
    Sheet *sheet = sheet_copy(design->sheet);
    for (int i = 0; i < design->choice_count; i++) {
        const Choice *choice = &design->choices[i];
        for (guint j = 0; j < choice->places->len; j++) {
            const int place = g_array_index(choice->places, int, j);
            sheet->marks[place / design->width][place % design->width] =
                legend_character(choice_tile(choice, options[i], j));
        }
    }
    return sheet;
}
