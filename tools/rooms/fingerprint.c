#include "tools/rooms/fingerprint.h"

static void add_number(GChecksum *sum, int number) {
    const guint32 bytes = GUINT32_TO_LE((guint32)number);
    g_checksum_update(sum, (const guchar *)&bytes, sizeof bytes);
}

static void add_marks(GChecksum *sum, const Sheet *sheet) {
    add_number(sum, sheet->width);
    add_number(sum, sheet->height);
    for (int y = 0; y < sheet->height; y++) {
        g_checksum_update(sum, (const guchar *)sheet->marks[y], sheet->width);
    }
}

static void add_choice(GChecksum *sum, const Choice *choice) {
    add_number(sum, choice->option_count);
    for (guint place = 0; place < choice->places->len; place++) {
        add_number(sum, g_array_index(choice->places, int, place));
        for (int option = 0; option < choice->option_count; option++) {
            add_number(sum, choice_tile(choice, option, place));
        }
    }
}

// The marks stand for its fixtures and its mirror image, and the tiles for how they were read.
static void add_tiles(GChecksum *sum, const Design *design) {
    add_marks(sum, design->sheet);
    for (int i = 0; i < design->width * design->height; i++) {
        add_number(sum, design->tiles[i]);
    }
    for (int i = 0; i < design->choice_count; i++) {
        add_choice(sum, &design->choices[i]);
    }
}

char *design_tiles_fingerprint(const Design *design) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    add_tiles(sum, design);
    return g_strdup(g_checksum_get_string(sum));
}

char *designs_fingerprint(const GPtrArray *designs) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < designs->len; i++) {
        const Design *design = designs->pdata[i];
        add_number(sum, (int)design->role);
        add_number(sum, (int)design->chapters);
        add_tiles(sum, design);
    }
    return g_strdup(g_checksum_get_string(sum));
}
