#include "tools/rooms/preview/gallery.h"

#include "tools/tiled/marks.h"

#define MAX_SHOWN 16
#define ROW_PX 840
#define GAP_PX 14 // holds a caption
#define FAULT_RGB 0xFF2040

static void ring(Picture *picture, int x, int y) {
    const Box outer = box_grown((Box){x, y, x + TILE_PX, y + TILE_PX}, 2, 2);
    picture_fill(picture, outer, FAULT_RGB);
    picture_sprite(picture, SPRITE_EXPLORER1, 0, x,
                   y + TILE_PX - picture->art->entries[SPRITE_EXPLORER1].height, false);
}

static void draw_variant(Picture *picture, const Design *design, const GArray *verdicts, guint mix,
                         int left, int top) {
    const Verdict *verdict = &g_array_index(verdicts, Verdict, mix);
    g_autoptr(Sheet) sheet = design_variant(design, verdict->options);
    sheet_seal(sheet, verdict->sealed, '%');
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            marks_draw(picture, sheet->marks[y][x], left + x * TILE_PX, top + y * TILE_PX);
        }
    }
    if (verdict->fault) {
        ring(picture, left + verdict->x * TILE_PX, top + verdict->y * TILE_PX);
    }
    g_autofree char *caption =
        g_strdup_printf("%u of %u%s", mix + 1, verdicts->len, verdict->fault ? ": fails" : "");
    picture_text(picture, caption, left, top - GAP_PX + 3);
}

// Appends as many of the failing or the passing mixes as there is space for, evenly spread.
static void choose(const GArray *verdicts, bool failing, guint shown[MAX_SHOWN], int *count) {
    g_autofree guint *mixes = g_new(guint, verdicts->len);
    int found = 0;
    for (guint mix = 0; mix < verdicts->len; mix++) {
        const Verdict *verdict = &g_array_index(verdicts, Verdict, mix);
        if (failing ? verdict_fails(verdict) : !verdict->fault) {
            mixes[found++] = mix;
        }
    }
    const int taken = int_min(found, MAX_SHOWN - *count);
    for (int i = 0; i < taken; i++) {
        shown[(*count)++] = mixes[i * (found - 1) / int_max(taken - 1, 1)];
    }
}

Picture *gallery_draw(const Design *design, const GArray *verdicts, const Art *art) {
    guint shown[MAX_SHOWN];
    int count = 0;
    choose(verdicts, true, shown, &count);
    choose(verdicts, false, shown, &count);

    const int width = design->width * TILE_PX + GAP_PX;
    const int height = design->height * TILE_PX + GAP_PX;
    const int columns = int_max(int_min(ROW_PX / width, count), 1);
    const int rows = (count + columns - 1) / columns;
    Picture *picture = picture_new(columns * width + GAP_PX, rows * height + GAP_PX, art);
    for (int i = 0; i < count; i++) {
        draw_variant(picture, design, verdicts, shown[i], i % columns * width + GAP_PX,
                     i / columns * height + GAP_PX);
    }
    return picture;
}
