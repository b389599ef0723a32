#include <glib/gstdio.h>
#include <string.h>

#include "ffi/rom.h"
#include "tests/support/testing.h"
#include "tools/sprites/art.h"
#include "tools/sprites/bank.h"
#include "tools/sprites/color.h"

#define HEAD "/* XPM */\nstatic char *x[] = {\n"
#define COLORS "\". c None\",\n\"g c #808080\",\n\"r c #FF0000\",\n"
#define GOOD HEAD "\"4 2 3 1\",\n" COLORS "\".gr.\",\n\"rrgg\"\n};\n"

static Sheet *read_text(const char *name, const char *text, GError **error) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    Sheet *sheet = sheet_read(path, error);
    g_remove(path);
    g_rmdir(folder);
    return sheet;
}

static void assert_says(const GError *error, const char *words) {
    assert_non_null(error);
    if (!strstr(error->message, words)) {
        fail_msg("\"%s\" lacks \"%s\"", error->message, words);
    }
}

TEST(a_sheet_gives_the_same_linear_frames_however_it_was_saved) {
    static const char *const texts[] = {
        GOOD,
        "\xEF\xBB\xBF" GOOD,
        "\n\n" GOOD "\n\n",
        HEAD "/* caf\xE9 */\n\"4 2 3 1 \",\n\"  c None\",\n\"g c #808080808080\",\n\"r c red\",\n"
             "\" gr \",\n\"rrgg\"\n};\n",
        ("/* XPM */\r\nstatic char *x[] = {\r\n\"4 2 3 1\",  \r\n\r\n\". c none\",\r\n"
         "\"g\tc #808080808080\",\r\n\"r c #ff0000\",\r\n/* pixels */\r\n  "
         "\".gr.\",\r\n\"rrgg\"};"),
    };
    const Texel grey = {55, 55, 55, 255};
    const Texel red = {255, 0, 0, 255};
    const Texel expected[] = {{0}, grey, red, {0}, red, red, grey, grey};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(Sheet) sheet = read_text("big_bat.2.xpm", texts[i], NULL);
        assert_non_null(sheet);
        assert_string_equal(sheet->name, "BIG_BAT");
        assert_int_equal(sheet->frames, 2);
        assert_int_equal(sheet->height, 2);
        assert_memory_equal(sheet->texels, expected, sizeof expected);
    }
}

TEST(a_colour_may_have_the_name_that_an_image_program_gives_it) {
    static const struct {
        const char *name;
        uint32_t rgb;
    } cases[] = {
        {"white", 0xFFFFFF},       {"FloralWhite", 0xFFFAF0}, {"dark slate grey", 0x2F4F4F},
        {"green", 0x00FF00},       {"gray", 0xBEBEBE},        {"gray66", 0xA8A8A8},
        {"yellowgreen", 0x9ACD32}, {"gray10", 0x1A1A1A},      {"Grey50", 0x7F7F7F}};
    uint32_t rgb = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_true(color_parse(cases[i].name, &rgb));
        assert_int_equal(rgb, cases[i].rgb);
    }
    assert_false(color_parse("gray101", &rgb));
    assert_false(color_parse("floral", &rgb));
    assert_false(color_parse("", &rgb));
}

TEST(a_bad_sheet_is_refused_with_its_name_and_the_cause) {
    static const struct {
        const char *name, *text, *says;
    } cases[] = {
        {"bat.xpm", GOOD, "bat.xpm: name it NAME.WIDTH.xpm"},
        {"a-bat.2.xpm", GOOD, "a-bat.2.xpm: name it"},
        {"bat.0.xpm", GOOD, "bat.0.xpm: name it"},
        {"bat.3.xpm", GOOD, "bat.3.xpm: 4x2 pixels is not a whole number of frames 3 wide"},
        {"bat.2.xpm", "", "bat.2.xpm: not XPM"},
        {"bat.2.xpm", "\x89PNG\r\n", "bat.2.xpm: not XPM"},
        {"bat.2.xpm", HEAD "\"2 2 3 1\",\n" COLORS "\"gg\"};", "a row is missing"},
        {"bat.2.xpm", HEAD "\"2 1 3 1\",\n" COLORS "\"g?\"};", "a pixel has no colour"},
        {"bat.2.xpm", HEAD "\"2 1 3 1\",\n" COLORS "\"ggg\"};", "xpm:7: the row has 3 characters"},
        {"bat.2.xpm", HEAD "\"2 1 3 1\",\n" COLORS "\"g\"};", "xpm:7: the row has 1 characters"},
        {"bat.2.xpm", HEAD "\"2 1 3 1\",\n" COLORS "\"gg\",\n\"gg\"};", "xpm:8: more rows"},
        {"bat.1.xpm", HEAD "\"1 1 1 1\",\n\"m c mauve\",\n\"m\"};", "colour 'm' is \"mauve\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(read_text(cases[i].name, cases[i].text, &error));
        assert_says(error, cases[i].says);
    }
}

TEST(a_sheet_past_the_limits_is_refused) {
    g_autofree char *row = g_strnfill(256, 'g');
    g_autofree char *text = g_strconcat(HEAD "\"256 1 3 1\",\n" COLORS "\"", row, "\"};", NULL);
    static const char *const names[] = {"many.1.xpm", "wide.256.xpm"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GError) error = NULL;
        assert_null(read_text(names[i], text, &error));
        assert_says(error, "the limits are 255 frames and 255 pixels a side");
    }
}

static GPtrArray *new_sheets(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)sheet_free);
}

// Every texel of every sheet is different.
static Sheet *add_sheet(GPtrArray *sheets, int layer, int width, int height, int frames) {
    Sheet *sheet = g_new(Sheet, 1);
    const int count = width * height * frames;
    *sheet = (Sheet){.path = g_strdup_printf("sheet%u", sheets->len),
                     .name = g_strdup_printf("SHEET%u", sheets->len),
                     .layer = g_strdup_printf("layer%d", layer),
                     .width = width,
                     .height = height,
                     .frames = frames,
                     .texels = g_new(Texel, (gsize)count)};
    for (int i = 0; i < count; i++) {
        sheet->texels[i] = (Texel){(uint8_t)i, (uint8_t)(i >> 8), (uint8_t)sheets->len, 255};
    }
    g_ptr_array_add(sheets, sheet);
    return sheet;
}

// Packs the sheets, reads the bank back from a file, and compares every texel.
static void assert_round_trip(const GArray *pages, const GPtrArray *sheets) {
    g_autoptr(GBytes) bank = bank_make(pages, sheets);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "sprites.bin", NULL);
    assert_true(g_file_set_contents(path, g_bytes_get_data(bank, NULL),
                                    (gssize)g_bytes_get_size(bank), NULL));
    g_autoptr(Art) art = art_read(path, NULL);
    g_remove(path);
    g_rmdir(folder);
    assert_non_null(art);
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = sheets->pdata[i];
        const Page *page = &g_array_index(pages, Page, art->entries[i + 1].page);
        assert_string_equal(page->layer, sheet->layer);
        assert_true(page_bytes(page) <= SCRATCH_BYTES);
        const int stride = sheet->width * sheet->frames;
        for (int at = 0; at < stride * sheet->height; at++) {
            const Texel texel =
                art_texel(art, i + 1, at % stride / sheet->width, at % sheet->width, at / stride);
            assert_memory_equal(&texel, &sheet->texels[at], sizeof texel);
        }
    }
}

TEST(every_frame_arrives_whole_on_a_page_of_its_layer_that_fits_the_scratch) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) sheets = new_sheets();
    for (int i = 0; i < 60; i++) {
        const int width = g_rand_int_range(dice, 1, 40);
        const int height = g_rand_int_range(dice, 1, 32);
        add_sheet(sheets, i % 3, width, height, g_rand_int_range(dice, 1, 18));
    }
    g_autoptr(GArray) pages = pages_pack(sheets, NULL);
    assert_true(pages->len > 3);
    assert_round_trip(pages, sheets);
}

TEST(a_sheet_alone_in_its_layer_is_the_whole_page) {
    g_autoptr(GPtrArray) sheets = new_sheets();
    add_sheet(sheets, 0, 128, 96, 1);
    g_autoptr(GArray) pages = pages_pack(sheets, NULL);
    assert_int_equal(g_array_index(pages, Page, 0).width, 128);
    assert_int_equal(g_array_index(pages, Page, 0).height, 96);
}

TEST(a_frame_too_large_for_a_page_is_refused) {
    g_autoptr(GPtrArray) sheets = new_sheets();
    g_autoptr(GError) error = NULL;
    add_sheet(sheets, 0, 164, 164, 1);
    assert_null(pages_pack(sheets, &error));
    assert_says(error, "sheet0: a frame is 164x164, but only 24064 pixels fit");
}

TEST(textures_of_3_5_mib_fit_on_any_number_of_pages_and_a_pixel_more_is_refused) {
    g_autoptr(GPtrArray) sheets = new_sheets();
    for (int layer = 0; layer < 896; layer++) {
        add_sheet(sheets, layer, 32, 32, 1);
    }
    g_autoptr(GArray) pages = pages_pack(sheets, NULL);
    assert_int_equal(pages->len * 32 * 32 * sizeof(Texel), 3670016);
    assert_round_trip(pages, sheets);

    g_autoptr(GError) error = NULL;
    add_sheet(sheets, 896, 1, 1, 1);
    assert_null(pages_pack(sheets, &error));
    assert_says(error, "take 3670020 bytes, which is 4 more than the 3.5 MiB allowed");
}

TEST(a_file_that_is_no_bank_is_refused) {
    g_autoptr(GError) error = NULL;
    assert_null(art_read("Makefile", &error));
    assert_says(error, "Makefile: not a sprite bank");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_gives_the_same_linear_frames_however_it_was_saved),
        cmocka_unit_test(a_colour_may_have_the_name_that_an_image_program_gives_it),
        cmocka_unit_test(a_bad_sheet_is_refused_with_its_name_and_the_cause),
        cmocka_unit_test(a_sheet_past_the_limits_is_refused),
        cmocka_unit_test(every_frame_arrives_whole_on_a_page_of_its_layer_that_fits_the_scratch),
        cmocka_unit_test(a_sheet_alone_in_its_layer_is_the_whole_page),
        cmocka_unit_test(a_frame_too_large_for_a_page_is_refused),
        cmocka_unit_test(
            textures_of_3_5_mib_fit_on_any_number_of_pages_and_a_pixel_more_is_refused),
        cmocka_unit_test(a_file_that_is_no_bank_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
