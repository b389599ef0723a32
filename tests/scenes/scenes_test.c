// Plays every .scene file in the folders here. README.md has their format.
#include "tests/scenes/state.h"
#include "tests/support/testing.h"

#include <glib.h>
#include <glob.h>
#include <string.h>

typedef struct {
    const char *path;
    int line;
    GString *picture;
    bool drawn;
    int tick;
    Input inputs[MAX_PLAYERS];
    int expectations, faults;
} Reader;

static G_GNUC_PRINTF(2, 3) void fault(Reader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_printerr("%s:%d: %s\n", reader->path, reader->line, message);
    reader->faults++;
}

static int number(Reader *reader, const char *word, int least, int most) {
    gint64 value = least;
    if (!g_ascii_string_to_signed(word, 10, least, most, &value, NULL)) {
        fault(reader, "\"%s\" should be a number from %d to %d", word, least, most);
    }
    return (int)value;
}

static ThingKind kind_named(Reader *reader, const char *name) {
    const ThingKind kind = state_kind_named(name);
    if (kind == THING_NONE) {
        fault(reader, "no kind is called %s", name);
    }
    return kind;
}

// Takes "2." or the like off the front of a word. Without one, it is about the first player.
static int take_player(const char **word) {
    const int player = (*word)[0] - '1';
    if (player < 0 || player >= MAX_PLAYERS || (*word)[1] != '.') {
        return 0;
    }
    *word += 2;
    return player;
}

// Finds the tile that has a mark, which must be in the picture once.
static bool find_mark(Reader *reader, char mark, int *x, int *y) {
    const char *picture = reader->picture->str;
    const char *found = strchr(picture, mark);
    if (!found || strchr(found + 1, mark)) {
        fault(reader, "the picture should have one %c", mark);
        return false;
    }
    const int stride = (int)strcspn(picture, "\n") + 1;
    *x = (int)(found - picture) % stride;
    *y = (int)(found - picture) / stride;
    return true;
}

// MARK = WHAT...
static void place(Reader *reader, char mark, char **what) {
    const guint count = g_strv_length(what);
    int x = 0;
    int y = 0;
    if (!find_mark(reader, mark, &x, &y)) {
        return;
    }
    const bool crusher = g_str_equal(what[0], "crusher");
    const bool for_sale = count == 2 && g_str_equal(what[1], "for-sale");
    const bool filled = count == 3 && g_str_equal(what[1], "holding");
    if (count == 2 && g_str_equal(what[0], "gate")) {
        state_add_gate(x, y, number(reader, what[1], 1, 3));
    } else if (count == 3 && (crusher || g_str_equal(what[0], "lift"))) {
        state_add_lift(x, y, number(reader, what[1], -9, 9), number(reader, what[2], -9, 9),
                       crusher);
    } else if (count == 1 || for_sale || filled) {
        const ThingKind kind = kind_named(reader, what[0]);
        const ThingKind contents = filled ? kind_named(reader, what[2]) : THING_NONE;
        if (kind != THING_NONE) {
            state_add_thing(kind, x, y, contents, for_sale);
        }
    } else {
        fault(reader, "this is no thing, gate, lift or crusher");
    }
}

static void hold(Reader *reader, const char *word) {
    static const struct {
        const char *name;
        Input bit;
    } buttons[] = {{"up", MOVE_UP},       {"down", MOVE_DOWN},  {"left", MOVE_LEFT},
                   {"right", MOVE_RIGHT}, {"jump", MOVE_JUMP},  {"walk", MOVE_WALK},
                   {"whip", INPUT_WHIP},  {"bomb", INPUT_BOMB}, {"rope", INPUT_ROPE},
                   {"nothing", 0}};
    const int player = take_player(&word);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (g_str_equal(word, buttons[i].name)) {
            reader->inputs[player] |= buttons[i].bit;
            return;
        }
    }
    fault(reader, "no button is called %s", word);
}

static void set(Reader *reader, const char *word) {
    const int player = take_player(&word);
    g_auto(GStrv) sides = g_strsplit(word, "=", 2);
    if (g_strv_length(sides) != 2 ||
        !state_set(player, sides[0], number(reader, sides[1], 0, INT32_MAX))) {
        fault(reader, "%s cannot be set", word);
    }
}

static char *value_of(Reader *reader, const char *name) {
    const int player = take_player(&name);
    g_auto(GStrv) parts = g_strsplit(name, ".", -1);
    const guint count = g_strv_length(parts);
    if (count == 1) {
        return g_str_equal(name, "run") ? state_of_run() : state_of_player(player, name);
    }
    if (count == 3 && g_str_equal(parts[0], "tile")) {
        return state_of_tile(number(reader, parts[1], 0, 99), number(reader, parts[2], 0, 99));
    }
    if (count != 2) {
        return NULL;
    }
    return g_str_equal(parts[0], "events") ? state_of_events(parts[1])
                                           : state_of_kind(kind_named(reader, parts[0]), parts[1]);
}

static void expect(Reader *reader, const char *word) {
    g_auto(GStrv) sides = g_strsplit(word, "=", 2);
    g_autofree char *actual = sides[1] ? value_of(reader, sides[0]) : NULL;
    reader->expectations++;
    if (!actual) {
        fault(reader, "%s cannot be checked", word);
    } else if (!g_str_equal(actual, sides[1])) {
        fault(reader, "at tick %d, %s is %s, not %s", reader->tick, sides[0], actual, sides[1]);
    }
}

// TICK VERB WORD...
static void act(Reader *reader, char **words) {
    const int tick = number(reader, words[0], reader->tick, 60 * TICKS_PER_SECOND);
    for (; reader->tick < tick; reader->tick++) {
        scene_step(reader->inputs);
    }
    void (*verb)(Reader *, const char *) = expect;
    if (g_str_equal(words[1], "hold")) {
        memset(reader->inputs, 0, sizeof reader->inputs);
        verb = hold;
    } else if (g_str_equal(words[1], "set")) {
        verb = set;
    } else if (!g_str_equal(words[1], "expect")) {
        fault(reader, "%s should be hold, set or expect", words[1]);
        return;
    }
    for (char **word = &words[2]; *word; word++) {
        verb(reader, *word);
    }
}

static void read_line(Reader *reader, const char *line) {
    if (!line[0] || g_str_has_prefix(line, "--")) {
        return;
    }
    if (g_str_has_prefix(line, "| ") && !reader->drawn) {
        g_string_append_printf(reader->picture, "%s\n", line + 2);
        return;
    }
    if (!reader->drawn) {
        scene_draw(reader->picture->str);
        reader->drawn = true;
    }
    g_auto(GStrv) words = g_regex_split_simple(" +", line, 0, 0);
    if (g_str_equal(line, "shop")) {
        state_add_shop();
    } else if (g_strv_length(words) < 3) {
        fault(reader, "this line is too short to mean anything");
    } else if (strlen(words[0]) == 1 && g_str_equal(words[1], "=")) {
        place(reader, words[0][0], &words[2]);
    } else {
        act(reader, words);
    }
}

// Prints each fault, and returns how many there were.
static int play(const char *path, const char *text) {
    g_autoptr(GString) picture = g_string_new("");
    Reader reader = {.path = path, .picture = picture};
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    while (lines[reader.line]) {
        read_line(&reader, g_strstrip(lines[reader.line++]));
    }
    if (reader.expectations == 0) {
        fault(&reader, "this scene expects nothing");
    }
    return reader.faults;
}

static void the_scene_plays_as_written(void **path) {
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(*path, &text, NULL, NULL));
    assert_int_equal(play(*path, text), 0);
}

static void discard(const char *message) {
    (void)message;
}

TEST(a_wrong_value_or_a_slip_in_a_scene_is_a_fault) {
#define ROOM "| .1.g\n| ####\n"
#define TRUTH "9 expect health=4\n"
    static const char *const wrong[] = {
        ROOM "9 expect health=3\n",      ROOM "9 expect helth=4\n", ROOM "9 expect events.JUMPS=0",
        ROOM "9 expect GRUBB.count=0",   ROOM "9 hold right\n",     ROOM "0 hold rihgt\n" TRUTH,
        ROOM "0 set luck=1\n" TRUTH,     ROOM "h = GRUB\n" TRUTH,   ROOM TRUTH "8 expect health=4",
        ROOM TRUTH "9 expects health=4",
    };
    assert_int_equal(play("right", ROOM TRUTH), 0);
    const GPrintFunc usual = g_set_printerr_handler(discard);
    int caught = 0;
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        caught += play("wrong", wrong[i]) > 0;
    }
    g_set_printerr_handler(usual);
    assert_int_equal(caught, COUNT_OF(wrong));
}

int main(void) {
    glob_t found;
    if (glob("tests/scenes/*/*.scene", 0, NULL, &found) != 0) {
        g_printerr("There are no scenes. Run this from the root of the repository.\n");
        return EXIT_FAILURE;
    }
    const struct CMUnitTest reading[] = {
        cmocka_unit_test(a_wrong_value_or_a_slip_in_a_scene_is_a_fault)};
    int failures = cmocka_run_group_tests(reading, NULL, NULL);

    g_autofree struct CMUnitTest *scenes = g_new0(struct CMUnitTest, found.gl_pathc);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        scenes[i] = (struct CMUnitTest){.name = found.gl_pathv[i],
                                        .test_func = the_scene_plays_as_written,
                                        .initial_state = found.gl_pathv[i]};
    }
    failures += _cmocka_run_group_tests("scenes", scenes, found.gl_pathc, NULL, NULL);
    globfree(&found);
    return failures > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
