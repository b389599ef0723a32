#include "tools/rooms/design.h"

#include "tools/rooms/legend.h"

const char *const design_role_names[ROLE_COUNT] = {
    [ROLE_PLAIN] = "plain",         [ROLE_GATEWAY] = "gateway",   [ROLE_HALL] = "hall",
    [ROLE_REST] = "rest",           [ROLE_TREASURE] = "treasure", [ROLE_IDOL] = "idol",
    [ROLE_SHOP] = "shop",           [ROLE_SECRET] = "secret",     [ROLE_SPECIAL] = "special",
    [ROLE_VAULT] = "vault",         [ROLE_NEST] = "nest",         [ROLE_TUNNEL] = "tunnel",
    [ROLE_SET_PIECE] = "set-piece", [ROLE_LANDMARK] = "landmark", [ROLE_TUTORIAL] = "tutorial",
    [ROLE_ARENA] = "arena",         [ROLE_HIDDEN] = "hidden",
};

const char *const design_chapter_names[CHAPTER_COUNT] = {ALL_CHAPTER_NAMES};

void design_free(Design *design) {
    for (int i = 0; i < design->choice_count; i++) {
        g_array_unref(design->choices[i].places);
        g_array_unref(design->choices[i].options);
        g_clear_pointer(&design->choices[i].blocks, g_ptr_array_unref);
    }
    sheet_free(design->sheet);
    g_free(design->tiles);
    g_free(design);
}

Tile design_tile_at(const Sheet *sheet, int x, int y) {
    const Tile tile = legend_mark(sheet_at(sheet, x, y)).tile;
    if (tile != TILE_LADDER) {
        return tile;
    }
    const Mark above = legend_mark(sheet_at(sheet, x, y - 1));
    const bool covered = (above.class == MARK_TILE || above.class == MARK_BLOCK_ONLY) &&
                         above.tile != TILE_CRUMBLING &&
                         (tile_layers(above.tile) & (TILE_SOLID | TILE_CLIMBABLE));
    return y == 0 || !covered ? TILE_LADDER_TOP : TILE_LADDER;
}

// Reads a setting whose words are among `names`, as a bit for each.
static bool read_words(const Sheet *sheet, const Setting *setting, const char *const *names,
                       int count, unsigned *bits, GError **error) {
    g_auto(GStrv) words = setting_words(setting);
    for (char **word = words; *word; word++) {
        int index = 0;
        while (index < count && !g_str_equal(*word, names[index])) {
            index++;
        }
        if (index == count) {
            g_autoptr(GString) known = g_string_new(names[0]);
            for (int i = 1; i < count; i++) {
                g_string_append_printf(known, ", %s", names[i]);
            }
            return problem(error, sheet->path, setting->line, 0, "'%s' is not one of: %s", *word,
                           known->str);
        }
        *bits |= 1U << index;
    }
    return true;
}

static bool read_settings(Design *design, GError **error) {
    const Sheet *sheet = design->sheet;
    unsigned roles = 0;
    for (int i = 0; i < sheet->setting_count; i++) {
        const Setting *setting = &sheet->settings[i];
        bool fine = true;
        if (g_str_equal(setting->name, "role")) {
            fine = read_words(sheet, setting, design_role_names, ROLE_COUNT, &roles, error) &&
                   (__builtin_popcount(roles) == 1 ||
                    problem(error, sheet->path, setting->line, 0, "a room has exactly one role"));
        } else if (g_str_equal(setting->name, "chapters")) {
            fine = read_words(sheet, setting, design_chapter_names, CHAPTER_COUNT,
                              &design->chapters, error);
        } else if (!g_str_equal(setting->name, "blocks") && !g_str_equal(setting->name, "sign")) {
            fine = problem(error, sheet->path, setting->line, 0,
                           "unknown setting '%s'; there are role, chapters, blocks and sign",
                           setting->name);
        }
        if (!fine) {
            return false;
        }
    }
    design->role = roles ? (Role)__builtin_ctz(roles) : ROLE_PLAIN;
    return design->chapters != 0 ||
           problem(error, sheet->path, 1, 0, "say where the room is used, as in 'chapters: mines'");
}

static bool read_tiles(Design *design, GError **error) {
    const Sheet *sheet = design->sheet;
    design->width = sheet->width;
    design->height = sheet->height;
    design->columns = sheet->width / CELL_WIDTH;
    design->rows = sheet->height / CELL_HEIGHT;
    if (sheet->width % CELL_WIDTH != 0 || sheet->height % CELL_HEIGHT != 0 ||
        design->columns + design->rows > ROOM_MAX_SPAN) {
        return problem(error, sheet->path, sheet->lines[0], 0,
                       "the grid is %dx%d, but a room is a whole number of %dx%d cells, with "
                       "columns and rows adding up to %d at most",
                       sheet->width, sheet->height, CELL_WIDTH, CELL_HEIGHT, ROOM_MAX_SPAN);
    }
    design->tiles = g_new(Tile, (size_t)(sheet->width * sheet->height));
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            design->tiles[y * sheet->width + x] = design_tile_at(sheet, x, y);
        }
    }
    return true;
}

Design *design_read(const char *path, BlockSource blocks, GError **error) {
    Sheet *sheet = sheet_read(path, error);
    return sheet ? design_from_sheet(sheet, blocks, error) : NULL;
}

Design *design_from_sheet(Sheet *sheet, BlockSource blocks, GError **error) {
    g_autoptr(Design) design = g_new0(Design, 1);
    design->block_source = blocks;
    design->sheet = sheet;
    const bool fine = read_settings(design, error) && read_tiles(design, error) &&
                      design_find_ports(design, error) && design_find_fixtures(design, error) &&
                      design_find_choices(design, error);
    return fine ? g_steal_pointer(&design) : NULL;
}
