// Reads what a room leaves to chance: coins, and sockets for obstacle blocks.
#include "tools/rooms/design.h"
#include "tools/rooms/legend.h"

#define STONES "#%*"

static Choice *add_choice(Design *design, int x, int y) {
    Choice *choice = &design->choices[design->choice_count++];
    *choice = (Choice){.x = x,
                       .y = y,
                       .places = g_array_new(false, false, sizeof(int)),
                       .options = g_array_new(false, false, sizeof(Tile))};
    return choice;
}

static char mark_at(const Design *design, int place) {
    return sheet_at(design->sheet, place % design->width, place / design->width);
}

// A shared coin takes every mark with its letter.
static void fill_coin(const Design *design, Choice *choice) {
    const int first = choice->y * design->width + choice->x;
    const char mark = mark_at(design, first);
    const int end =
        legend_mark(mark).class == MARK_COIN ? first + 1 : design->width * design->height;
    for (int i = first; i < end; i++) {
        if (g_ascii_tolower(mark_at(design, i)) == g_ascii_tolower(mark)) {
            g_array_append_val(choice->places, i);
        }
    }
    choice->option_count = choice->least_kept = 2;
    const guint count = choice->places->len;
    for (guint i = 0; i < 2 * count; i++) {
        const Mark each =
            legend_mark(mark_at(design, g_array_index(choice->places, int, i % count)));
        const Tile tile = i < count ? each.tile : each.other_tile;
        g_array_append_val(choice->options, tile);
    }
}

// The commonest stone that touches a socket; if none does, the commonest of the nearest.
static Tile stone_round(const Sheet *sheet, Box socket) {
    int counts[sizeof STONES] = {0};
    int best = 0;
    while (counts[best] == 0) { // it ends, since outside the grid is rock
        socket = box_grown(socket, 1, 1);
        for (int y = socket.top; y < socket.bottom; y++) {
            for (int x = socket.left; x < socket.right; x++) {
                const char *stone = strchr(STONES, sheet_at(sheet, x, y));
                if (stone) {
                    counts[stone - STONES]++;
                }
            }
        }
        for (int i = 0; STONES[i]; i++) {
            best = counts[i] > counts[best] ? i : best;
        }
    }
    return legend_mark(STONES[best]).tile;
}

static bool read_family(const Design *design, Choice *choice, const char *name, GError **error) {
    const Sheet *sheet = design->sheet;
    g_autofree char *folder = g_build_filename(design->block_source.folder, name, NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR)) {
        return problem(error, sheet->path, sheet_setting(sheet, "blocks", 0)->line, 0,
                       "there is no block family %s", folder);
    }
    bool is_large = false;
    choice->blocks = blocks_read_family(design->block_source, name, &is_large, error);
    if (!choice->blocks) {
        return false;
    }
    choice->option_count = choice->least_kept = (int)choice->blocks->len;
    if (is_large) { // one that stands in for its family may be left out altogether
        choice->least_kept =
            choice->option_count < BLOCKS_IN_A_LARGE_FAMILY ? 1 : BLOCKS_IN_A_LARGE_FAMILY;
    }
    return choice->option_count <= CHOICE_MAX_OPTIONS ||
           problem(error, folder, 0, 0, "a family may have %d blocks, mirror images included",
                   CHOICE_MAX_OPTIONS);
}

static bool fill_socket(const Design *design, Choice *choice, const bool *taken, GError **error) {
    const Sheet *sheet = design->sheet;
    const char mark = sheet_at(sheet, choice->x, choice->y);
    g_auto(GStrv) families = blocks_named_by(sheet);
    if (mark - '1' >= (int)g_strv_length(families)) {
        return sheet_problem(error, sheet, choice->x, choice->y,
                             "no family for '%c'; name one for each digit, in order, as in "
                             "'blocks: FIRST SECOND'",
                             mark);
    }
    if (!read_family(design, choice, families[mark - '1'], error)) {
        return false;
    }
    const Sheet *first = choice->blocks->pdata[0];
    const int area = first->width * first->height;
    for (int i = 0; i < area; i++) {
        const int x = choice->x + i % first->width;
        const int y = choice->y + i / first->width;
        const int place = y * design->width + x;
        if (sheet_at(sheet, x, y) != mark || taken[place]) {
            return sheet_problem(error, sheet, choice->x, choice->y,
                                 "the '%c' marks must make %dx%d rectangles, the size of family %s",
                                 mark, first->width, first->height, families[mark - '1']);
        }
        g_array_append_val(choice->places, place);
    }
    const Tile stone = stone_round(
        sheet, (Box){choice->x, choice->y, choice->x + first->width, choice->y + first->height});
    for (int i = 0; i < choice->option_count * area; i++) {
        const Sheet *block = choice->blocks->pdata[i / area];
        const int x = i % first->width;
        const int y = i % area / first->width;
        const Tile tile = block->marks[y][x] == '+' ? stone : design_tile_at(block, x, y);
        g_array_append_val(choice->options, tile);
    }
    return true;
}

// Ports are sealed before the choices are laid, and that cuts a ladder back to its first landing.
// Every block of a small family must work, so its socket counts as one. Other choices count as air.
static void lay_stand_ins(Design *design) {
    for (int i = 0; i < design->choice_count; i++) {
        const Choice *choice = &design->choices[i];
        const GArray *places = choice->places;
        const bool is_small = choice->blocks && choice->least_kept == choice->option_count;
        const Tile tile = is_small ? TILE_PLANK : TILE_AIR;
        for (guint j = 0; j < places->len; j++) {
            design->tiles[g_array_index(places, int, j)] = tile;
        }
    }
}

bool design_find_choices(Design *design, GError **error) {
    g_autofree bool *taken = g_new0(bool, (size_t)(design->width * design->height));
    for (int i = 0; i < design->width * design->height; i++) {
        const int x = i % design->width;
        const int y = i / design->width;
        const MarkClass class = legend_mark(mark_at(design, i)).class;
        if (class == MARK_BLOCK_ONLY) {
            return sheet_problem(error, design->sheet, x, y, "'+' can be used only in a block");
        }
        if (class < MARK_COIN || taken[i]) {
            continue;
        }
        if (design->choice_count == DESIGN_MAX_CHOICES) {
            return sheet_problem(error, design->sheet, x, y,
                                 "a room may have %d coins and sockets; tie chance tiles together "
                                 "with 'a' or 'b'",
                                 DESIGN_MAX_CHOICES);
        }
        Choice *choice = add_choice(design, x, y);
        if (class != MARK_BLOCK) {
            fill_coin(design, choice);
        } else if (!fill_socket(design, choice, taken, error)) {
            return false;
        }
        for (guint j = 0; j < choice->places->len; j++) {
            taken[g_array_index(choice->places, int, j)] = true;
        }
    }
    lay_stand_ins(design);
    return true;
}
