#include "tests/support/testing.h"
#include "tools/text/lines.h"

#define A_FILE "assets/rooms/common/crossroads.room"

static void assert_refused(GStrv lines, GError **error, const char *message) {
    assert_null(lines);
    assert_string_equal((*error)->message, message);
    g_clear_error(error);
}

TEST(every_way_of_saving_gives_the_same_lines) {
    static const char *const texts[] = {"a\n\nb", "a\r\n\r\nb", "a\r\rb",
                                        "\xEF\xBB\xBF\x61\n\r\nb"};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_auto(GStrv) lines = lines_split("file", texts[i], strlen(texts[i]), NULL);
        g_autofree char *joined = g_strjoinv("|", lines);
        assert_string_equal(joined, "a||b");
    }
}

TEST(a_file_that_is_not_text_or_is_too_large_or_absent_is_refused) {
    static const char utf16[] = "\xFF\xFE#\0";
    GError *error = NULL;
    assert_refused(lines_split("file", utf16, sizeof utf16 - 1, &error), &error,
                   "file: not UTF-8 text; save it as UTF-8");
    assert_refused(lines_read(A_FILE, 100, &error), &error, A_FILE ": larger than 100 bytes");
    assert_refused(lines_read("absent", 100, &error), &error, "absent: No such file or directory");
    assert_refused(lines_read("assets", 100, &error), &error, "assets: Is a directory");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_gives_the_same_lines),
        cmocka_unit_test(a_file_that_is_not_text_or_is_too_large_or_absent_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
