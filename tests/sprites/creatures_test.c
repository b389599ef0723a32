// The sheets of the creatures and the bosses, as they are drawn.
#include "content/define.h"
#include "tests/support/testing.h"
#include "tools/sprites/sheet.h"

static GPtrArray *sheets;

static void read_folder(const char *folder) {
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name = g_dir_read_name(dir); name; name = g_dir_read_name(dir)) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR)) {
            read_folder(path);
        } else if (g_str_has_suffix(name, ".xpm")) {
            g_ptr_array_add(sheets, sheet_read(path, NULL));
        }
    }
}

// A creature's sheets have its own name.
static const Sheet *sheet_of(ThingKind kind, const char *suffix) {
    if (!sheets) {
        sheets = g_ptr_array_new();
        read_folder("assets/sprites");
    }
    g_autofree char *name = g_strconcat(kind_rows[kind].name, suffix, NULL);
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        if (strcmp(sheet->name, name) == 0) {
            return sheet;
        }
    }
    return NULL;
}

static Texel texel_of(ThingKind kind, int frame, int x, int y) {
    const Sheet *sheet = sheet_of(kind, "");
    if (frame >= sheet->frames) {
        frame -= sheet->frames;
        sheet = sheet_of(kind, "_MORE");
    }
    assert_true(sheet && frame < sheet->frames);
    return sheet->texels[(y * sheet->frames + frame) * sheet->width + x];
}

static bool frames_differ(ThingKind kind, int a, int b) {
    const Sheet *sheet = sheet_of(kind, "");
    for (int at = 0; at < sheet->width * sheet->height; at++) {
        const Texel one = texel_of(kind, a, at % sheet->width, at / sheet->width);
        const Texel other = texel_of(kind, b, at % sheet->width, at / sheet->width);
        if (memcmp(&one, &other, sizeof one) != 0) {
            return true;
        }
    }
    return false;
}

#define EACH_CREATURE(kind)                                                                        \
    for (ThingKind kind = 1; (kind) < (ThingKind)kind_count; (kind)++)                             \
        if ((kind_traits(kind) & CREATURE) == CREATURE)

// The last frame of each pose is compared, since a walk may start from the idle frame.
TEST(every_creature_and_boss_has_its_own_frames_for_each_pose) {
    EACH_CREATURE(kind) {
        const ThingLook look = kind_look(kind);
        int last_frames[LOOK_DEAD + 1];
        for (int pose = 0, frame = -1; pose <= LOOK_DEAD; pose++) {
            assert_true(look.poses[pose] > 0);
            last_frames[pose] = frame += look.poses[pose];
            for (int earlier = 0; earlier < pose; earlier++) {
                if (!frames_differ(kind, last_frames[earlier], frame)) {
                    fail_msg("%s looks the same in poses %d and %d", kind_rows[kind].name, earlier,
                             pose);
                }
            }
        }
    }
}

TEST(no_creature_is_the_colour_of_gold_or_of_a_lamp) {
    EACH_CREATURE(kind) {
        const Sheet *sheet = sheet_of(kind, "");
        int solid = 0;
        int golden = 0;
        for (int at = 0; at < sheet->width * sheet->height; at++) {
            const Texel texel = texel_of(kind, 0, at % sheet->width, at / sheet->width);
            solid += texel.alpha > 0;
            golden += texel.alpha > 0 && texel.red > 100 && 3 * texel.green > texel.red &&
                      texel.green < texel.red && 3 * texel.blue < texel.green;
        }
        if (5 * golden > solid) {
            fail_msg("%d%% of %s is golden", 100 * golden / solid, kind_rows[kind].name);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_creature_and_boss_has_its_own_frames_for_each_pose),
        cmocka_unit_test(no_creature_is_the_colour_of_gold_or_of_a_lamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
