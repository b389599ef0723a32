// Writes the tile set for Tiled, marks.tsx and marks.png, from the legend and the sprite bank.
#include "tools/rooms/legend.h"
#include "tools/tiled/marks.h"

#include <stdio.h>

#define COLUMNS 8

static void append_tile(GString *xml, int id, char mark) {
    const char mirrored = legend_mark(mark).mirrored ? legend_mark(mark).mirrored : mark;
    g_autofree char *tile =
        g_markup_printf_escaped(" <tile id=\"%d\" type=\"%s\"><properties>"
                                "<property name=\"mark\" value=\"%c\"/>"
                                "<property name=\"mirrored\" value=\"%c\"/></properties></tile>\n",
                                id, marks_meaning(mark), mark, mirrored);
    g_string_append(xml, tile);
}

static bool write_tileset(const Art *art, const char *folder, GError **error) {
    g_autoptr(GString) marks = marks_in_order();
    const int count = (int)marks->len;
    g_autofree Picture *picture =
        picture_new(COLUMNS * TILE_PX, (count + COLUMNS - 1) / COLUMNS * TILE_PX, art);
    g_autoptr(GString) xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml,
                           "<tileset name=\"Plummet\" tilewidth=\"%d\" tileheight=\"%d\">\n"
                           " <image source=\"marks.png\" width=\"%d\" height=\"%d\"/>\n",
                           TILE_PX, TILE_PX, picture->width, picture->height);
    for (int i = 0; i < count; i++) {
        marks_draw(picture, marks->str[i], i % COLUMNS * TILE_PX, i / COLUMNS * TILE_PX);
        append_tile(xml, i, marks->str[i]);
    }
    g_string_append(xml, "</tileset>\n");

    g_autofree char *png = g_build_filename(folder, "marks.png", NULL);
    g_autofree char *tsx = g_build_filename(folder, "marks.tsx", NULL);
    return picture_write(picture, 1, png, error) && g_file_set_contents(tsx, xml->str, -1, error);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: tileset SPRITE_BANK FOLDER\n", stderr);
        return 2;
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(Art) art = art_read(argv[1], &error);
    if (!art || !write_tileset(art, argv[2], &error)) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    return 0;
}
