// The first half of `make room`: proves one room and writes three files into a folder. room.png
// pictures its variants, rooms.bin is a bank that holds it alone, and faults.txt is empty if it
// passed.
#include "tools/rooms/pack.h"
#include "tools/rooms/preview/gallery.h"
#include "tools/rooms/preview/stage.h"

#include <stdio.h>

#define BLOCKS "assets/blocks"
#define PICTURE_SCALE 2

static bool write_file(const char *folder, const char *name, const void *bytes, size_t size,
                       GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents(path, bytes, (gssize)size, error);
}

// Gives the first fault at each place, since most turn up in many variants.
static bool write_faults(const GArray *verdicts, const char *folder, GError **error) {
    g_autoptr(GString) text = g_string_new(NULL);
    bool told[SHEET_MAX_HEIGHT][SHEET_MAX_WIDTH] = {0};
    guint passed = verdicts->len;
    for (guint i = 0; i < verdicts->len; i++) {
        const Verdict *verdict = &g_array_index(verdicts, Verdict, i);
        passed -= verdict->fault != NULL;
        if (verdict->fault && !told[verdict->y][verdict->x]) {
            told[verdict->y][verdict->x] = true;
            g_string_append_printf(text, "%s\n", verdict->fault->message);
        }
    }
    printf("Variants proven: %u of %u\n", passed, verdicts->len);
    return write_file(folder, "faults.txt", text->str, text->len, error);
}

static bool write_picture(const Design *design, const GArray *verdicts, const char *art_path,
                          const char *folder, GError **error) {
    g_autofree char *art = NULL;
    if (!g_file_get_contents(art_path, &art, NULL, error)) {
        return false;
    }
    g_autofree Picture *picture = gallery_draw(design, verdicts, art);
    g_autofree char *path = g_build_filename(folder, "room.png", NULL);
    return picture_write(picture, PICTURE_SCALE, path, error);
}

static bool write_bank(const Design *design, const char *folder, GError **error) {
    g_autoptr(GPtrArray) floors = stage_designs(design, BLOCKS, error);
    g_autoptr(GByteArray) bank = floors ? pack_designs(floors, BLOCKS, error) : NULL;
    return bank && write_file(folder, "rooms.bin", bank->data, bank->len, error);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: preview FILE.room SPRITE_BANK FOLDER\n", stderr);
        return 2;
    }
    const char *folder = argv[3];
    g_autoptr(GError) error = NULL;
    Sheet *sheet = sheet_read(argv[1], &error);
    g_autoptr(Design) design = sheet ? design_from_sheet(sheet, BLOCKS, &error) : NULL;
    g_autoptr(GArray) verdicts = design ? design_survey(design) : NULL;
    if (!verdicts || !write_faults(verdicts, folder, &error) ||
        !write_picture(design, verdicts, argv[2], folder, &error) ||
        !write_bank(design, folder, &error)) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    return 0;
}
