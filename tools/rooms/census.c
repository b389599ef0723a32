#include "tools/rooms/census.h"

#include "tools/rooms/legend.h"

static unsigned feel_of(const Sheet *sheet, int x, int y) {
    const Mark mark = legend_mark(sheet->marks[y][x]);
    return mark.class == MARK_BLOCK ? TILE_LIQUID
                                    : tile_layers(mark.tile) & ~(unsigned)TILE_SLIPPERY;
}

int census_difference(const Sheet *a, const Sheet *b) {
    if (a->width != b->width || a->height != b->height) {
        return 100;
    }
    int straight = 0;
    int mirrored = 0;
    for (int y = 1; y < a->height - 1; y++) {
        for (int x = 1; x < a->width - 1; x++) {
            straight += feel_of(a, x, y) != feel_of(b, x, y);
            mirrored += feel_of(a, x, y) != feel_of(b, a->width - 1 - x, y);
        }
    }
    return 100 * int_min(straight, mirrored) / ((a->width - 2) * (a->height - 2));
}

static void report_role(const GPtrArray *designs, int chapter, Role role, GString *report) {
    int counts[ROOM_MAX_SPAN][ROOM_MAX_SPAN] = {0};
    for (guint i = 0; i < designs->len; i++) {
        const Design *design = designs->pdata[i];
        counts[design->rows][design->columns] +=
            design->role == role && design->chapters >> chapter & 1;
    }
    const char *label = design_role_names[role];
    for (int rows = 1; rows < ROOM_MAX_SPAN; rows++) {
        for (int columns = 1; columns < ROOM_MAX_SPAN; columns++) {
            if (counts[rows][columns] > 0) {
                g_string_append_printf(report, "%s%s %dx%d=%d", *label ? "\n  " : "", label,
                                       columns, rows, counts[rows][columns]);
                label = "";
            }
        }
    }
}

int census_report(const GPtrArray *designs, GString *report) {
    for (int chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        g_string_append(report, design_chapter_names[chapter]);
        for (Role role = 0; role < ROLE_COUNT; role++) {
            report_role(designs, chapter, role, report);
        }
        g_string_append_c(report, '\n');
    }
    int pairs = 0;
    for (guint i = 0; i < designs->len; i++) {
        for (guint j = 0; j < i; j++) {
            const Sheet *a = ((const Design *)designs->pdata[i])->sheet;
            const Sheet *b = ((const Design *)designs->pdata[j])->sheet;
            const int difference = census_difference(a, b);
            if (difference < CENSUS_LEAST_DIFFERENCE) {
                g_string_append_printf(report, "%s and %s differ in only %d%% of their tiles\n",
                                       a->path, b->path, difference);
                pairs++;
            }
        }
    }
    g_string_append_printf(report, "rooms=%u too_alike=%d\n", designs->len, pairs);
    return pairs;
}
