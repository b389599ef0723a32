// The first half of `make room`: proves one room and writes three files into a folder. room.png
// pictures its variants, rooms.bin is a bank that holds it alone, and faults.txt is empty if it
// passed. A block is proven in every room that can take it, and the first that fails is shown.
#include "tools/rooms/pack.h"
#include "tools/rooms/preview/gallery.h"
#include "tools/rooms/preview/stage.h"

#include <stdio.h>

#define PICTURE_SCALE 2
#define MIXES_SHOWN 16 // of a room that has too many to try each

enum { ARG_FILE = 1, ARG_ART, ARG_FOLDER, ARG_ROOMS };

// A room that cannot be read is passed over, so that one half drawn holds nothing up.
static bool names_family(const char *room_path, const char *family) {
    g_autoptr(Sheet) room = sheet_read(room_path, NULL);
    g_auto(GStrv) families = room ? blocks_named_by(room) : NULL;
    return families && g_strv_contains((const char *const *)families, family);
}

static bool add_room(GPtrArray *designs, const char *path, const char *block, GError **error) {
    Design *design =
        design_read(path, (BlockSource){.folder = BLOCKS_FOLDER, .only = block}, error);
    if (design) {
        g_ptr_array_add(designs, design);
    }
    return design != NULL;
}

static bool add_rooms_with(GPtrArray *designs, const char *block, char **rooms, GError **error) {
    g_autofree char *family = blocks_family_of(block);
    for (; *rooms; rooms++) {
        if (names_family(*rooms, family) && !add_room(designs, *rooms, block, error)) {
            return false;
        }
    }
    return designs->len > 0 ||
           problem(error, block, 0, 0,
                   "a block's folder is its family, and no room says 'blocks: %s'", family);
}

// Appends the first fault at each place, since most turn up in many variants.
static void tell_faults(const Design *design, const GArray *verdicts, GString *faults) {
    bool told[SHEET_MAX_HEIGHT][SHEET_MAX_WIDTH] = {0};
    guint passed = 0;
    guint excused = 0;
    for (guint i = 0; i < verdicts->len; i++) {
        const Verdict *verdict = &g_array_index(verdicts, Verdict, i);
        passed += !verdict->fault;
        excused += verdict->excused;
        if (verdict_fails(verdict) && !told[verdict->y][verdict->x]) {
            told[verdict->y][verdict->x] = true;
            g_string_append_printf(faults, "%s\n", verdict->fault->message);
        }
    }
    printf("Variants proven: %u of %u in %s\n", passed, verdicts->len - excused,
           design->sheet->path);
    if (excused > 0) {
        printf("Blocks left out of its sockets, mirror images included: %u\n", excused);
    }
}

static bool write_file(const char *folder, const char *name, const void *bytes, size_t size,
                       GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_set_contents(path, bytes, (gssize)size, error);
}

static bool write_picture(const Design *design, const GArray *verdicts, const char *art_path,
                          const char *folder, GError **error) {
    g_autoptr(Art) art = art_read(art_path, error);
    if (!art) {
        return false;
    }
    g_autofree Picture *picture = gallery_draw(design, verdicts, art);
    g_autofree char *path = g_build_filename(folder, "room.png", NULL);
    return picture_write(picture, PICTURE_SCALE, path, error);
}

static bool write_bank(const Design *design, const char *folder, GError **error) {
    g_autoptr(GPtrArray) floors = stage_designs(design, error);
    g_autoptr(GByteArray) bank = floors ? pack_designs(floors, error) : NULL;
    return bank && write_file(folder, "rooms.bin", bank->data, bank->len, error);
}

static bool preview(const GPtrArray *designs, const char *art_path, const char *folder,
                    GError **error) {
    g_autoptr(GString) faults = g_string_new(NULL);
    g_autoptr(GPtrArray) surveys = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    guint shown = 0;
    for (guint i = 0; i < designs->len; i++) {
        const bool sound_so_far = faults->len == 0;
        g_ptr_array_add(surveys, design_survey(designs->pdata[i], i == 0 ? MIXES_SHOWN : 0));
        tell_faults(designs->pdata[i], surveys->pdata[i], faults);
        shown = sound_so_far && faults->len > 0 ? i : shown;
    }
    return write_file(folder, "faults.txt", faults->str, faults->len, error) &&
           write_picture(designs->pdata[shown], surveys->pdata[shown], art_path, folder, error) &&
           write_bank(designs->pdata[shown], folder, error);
}

int main(int argc, char **argv) {
    if (argc < ARG_ROOMS) {
        fputs("usage: preview FILE SPRITE_BANK FOLDER [ROOM...]\n", stderr);
        return 2;
    }
    const char *path = argv[ARG_FILE];
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) designs = g_ptr_array_new_with_free_func((GDestroyNotify)design_free);
    const bool is_read = g_str_has_suffix(path, ".block")
                             ? add_rooms_with(designs, path, argv + ARG_ROOMS, &error)
                             : add_room(designs, path, NULL, &error);
    if (!is_read || !preview(designs, argv[ARG_ART], argv[ARG_FOLDER], &error)) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    return 0;
}
