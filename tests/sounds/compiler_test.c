// Runs the sound compiler as make does, on small recipes and scores.
#include "engine/sound/bank.h"
#include "tests/support/testing.h"
#include "tools/sounds/text.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define WAV_HEADER_BYTES 44

#define BLIP "instrument blip\n  sine hz=440 ms=60 release=2\n"
#define HEAD "piece ticks=120\nvoice v blip\nsection a\n"

// Every wave, filter and kind of setting.
static const char recipes[] =
    "# A comment\n"
    "effect all level=-24 cave=0.3 takes=2 detune=2\n"
    "  sine hz=300,900 fm=2,0 fm_ratio=1.5 ms=90 bend=5 bend_ms=9 decay=30 sustain=0.2 # why\n"
    "  triangle at=20 hz=200 vibrato=1 vibrato_hz=20 ms=90 tremolo=0.5 tremolo_hz=30\n"
    "  saw hz=100 lowpass=3000,300 q=3 drive=2 ms=90 attack=9 release=9 gain=1,0.2\n"
    "  pulse hz=500 width=0.2,0.5 highpass=400 ms=20 repeat=3 every=30 rise=2 fade=0.8\n"
    "  noise hz=3000 bandpass=900 ms=20 repeat=3 scatter=1\n"
    "\n" BLIP;
static const char score[] = "piece ticks=90 swing=0.3 level=-28\n"
                            "voice v blip gain=0.5 cave=0.3 transpose=-12\n"
                            "section a\n"
                            "v C#5! - Bb4+D5? . x . . x | .\n"
                            "play a a\n";

static char *tool;
static char *folder;

static char *slurp(const char *name, gsize *size) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *bytes = NULL;
    assert_true(g_file_get_contents(path, &bytes, size, NULL));
    return bytes;
}

static void save(const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

// Returns what the tool complained of: nothing if, and only if, it succeeded.
static char *compile(const char *recipe_text, const char *score_text) {
    save("a.recipes", recipe_text);
    save("b.score", score_text);
    char *argv[] = {tool, "--out", ".", "--wav", ".", "a.recipes", "b.score", NULL};
    char *complaint = NULL;
    int status = 0;
    assert_true(g_spawn_sync(folder, argv, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL,
                             &complaint, &status, NULL));
    assert_int_equal(status == 0, complaint[0] == '\0');
    return complaint;
}

static void compile_cleanly(const char *recipe_text, const char *score_text) {
    g_autofree char *complaint = compile(recipe_text, score_text);
    assert_string_equal(complaint, "");
}

static void assert_golden_bank(void) {
    gsize size = 0;
    g_autofree char *bank = slurp("sounds.bin", &size);
    g_autofree char *hash = g_compute_checksum_for_data(G_CHECKSUM_SHA1, (guchar *)bank, size);
    assert_string_equal(hash, "24a4c1af70d8c9d66dc2d99205b0a534900d6155");
}

TEST(the_bank_is_the_same_on_every_machine) {
    compile_cleanly(recipes, score);
    assert_golden_bank();
}

TEST(equal_bars_share_a_clip) {
    compile_cleanly(recipes, score);
    const uint8_t bars[] = {3, 0, 4, 0, 3, 0, 4, 0};
    gsize size = 0;
    g_autofree char *bank = slurp("sounds.bin", &size);
    assert_memory_equal(bank + size - sizeof bars, bars, sizeof bars);
}

static char *as_saved(const char *text, const char *line_end) {
    g_autoptr(GString) saved = g_string_new(text);
    g_string_replace(saved, " ", " \t", 0);
    g_string_replace(saved, "\n", line_end, 0);
    return g_strconcat("\xef\xbb\xbf", saved->str, NULL);
}

TEST(the_way_that_an_editor_saves_a_file_changes_nothing) {
    const char *line_ends[] = {"\r\n", "\r", "  \n\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(line_ends); i++) {
        g_autofree char *saved_recipes = as_saved(recipes, line_ends[i]);
        g_autofree char *saved_score = as_saved(score, line_ends[i]);
        compile_cleanly(saved_recipes, saved_score);
        assert_golden_bank();
    }
}

TEST(swing_pairs_says_which_steps_are_swung) {
    compile_cleanly(BLIP, "piece swing=0.25 swing_pairs=2\n" HEAD "v . x . .\nplay a\n");
    gsize size = 0;
    g_autofree char *swung = slurp("music-b.wav", &size);
    compile_cleanly(BLIP, HEAD "v . . . . . x . . . . . . . . . .\nplay a\n");
    g_autofree char *written_out = slurp("music-b.wav", NULL);
    assert_memory_equal(swung, written_out, size);
}

TEST(notes_sound_on_their_swung_step_at_their_written_pitch) {
    compile_cleanly(BLIP, "piece swing=0.2\n" HEAD "v A4 C4 . . . F#5 Bb5 .\nplay a\n");
    const struct {
        int start_ms, hz;
    } notes[] = {{0, 440}, {300, 262}, {1300, 740}, {1500, 932}};
    g_autofree char *wav = slurp("music-b.wav", NULL);
    const int16_t *samples = (const int16_t *)(wav + WAV_HEADER_BYTES);
    const int ms = CLIP_RATE_HZ / 1000;
    for (size_t n = 0; n < G_N_ELEMENTS(notes); n++) {
        const int due = notes[n].start_ms * CLIP_RATE_HZ / 1000;
        int onset = MAX(0, due - 100 * ms);
        while (abs(samples[onset]) < 500) {
            onset++;
        }
        assert_in_range(onset, due, due + ms);

        int first = 0;
        int last = 0;
        int cycles = -1;
        for (int i = due + 10 * ms; i < due + 55 * ms; i++) {
            if (samples[i - 1] < 0 && samples[i] >= 0) {
                first = first ? first : i;
                last = i;
                cycles++;
            }
        }
        assert_in_range(cycles * CLIP_RATE_HZ / MAX(1, last - first), notes[n].hz - 3,
                        notes[n].hz + 3);
    }
}

typedef struct {
    const char *text, *complaint;
} Fault;

static void assert_refused(const char *recipe_text, const char *score_text, const char *expected) {
    save("sounds.bin", "earlier");
    g_autofree char *complaint = compile(recipe_text, score_text);
    if (!g_str_has_prefix(complaint, expected)) {
        fail_msg("expected \"%s\" but got \"%s\"", expected, complaint);
    }
    g_autofree char *bank = slurp("sounds.bin", NULL);
    assert_string_equal(bank, "earlier");
}

TEST(a_faulty_recipe_is_refused_by_file_line_and_cause) {
    const Fault faults[] = {
        {"sine hz=1 ms=9", "a.recipes:1: a layer must follow"},
        {"effect", "a.recipes:1: expected a name"},
        {"effect Jump", "a.recipes:1: expected a name"},
        {"effect count", "a.recipes:1: sounds.h already uses"},
        {"effect e\n\n", "a.recipes:1: e has no layers"},
        {BLIP "effect blip", "a.recipes:3: blip is already defined at a.recipes:1"},
        {"effect e\r\nsquare", "a.recipes:2: expected effect"},
        {"effect e\nsine ms=9", "a.recipes:2: this wave needs a pitch"},
        {"effect e\nnoise", "a.recipes:2: an effect's layer needs a length"},
        {"effect e\nnoise ms = 9", "a.recipes:2: expected name=value"},
        {"effect e\nnoise msec=9", "a.recipes:2: unknown setting 'msec'"},
        {"effect e\nnoise ms=9 ms=8", "a.recipes:2: ms is given twice"},
        {"effect e\nnoise ms=9,5", "a.recipes:2: ms takes 1 value"},
        {"effect e\nnoise ms=9 hz=", "a.recipes:2: hz takes 1 to 8 values"},
        {"effect e\nnoise ms=nan", "a.recipes:2: ms must be a number from 2 to 2000"},
        {"effect e\nnoise ms=9 repeat=1.5", "a.recipes:2: repeat must be a whole number"},
        {"effect e\nnoise ms=2000 at=300", "a.recipes:1: e lasts longer than"},
        {"effect e\nnoise ms=9 gain=0", "a.recipes:1: e is silent"},
        {"effect e level=-6\nnoise ms=9", "a.recipes:1: e would clip; use level="},
        {"# caf\xe9\neffect caf\xe9", "a.recipes:2: expected a name"},
        {"# nothing", "a.recipes: there is no effect or instrument"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_refused(faults[i].text, score, faults[i].complaint);
    }
    g_autofree char *huge = g_strnfill(TEXT_MAX_BYTES + 1, '\n');
    assert_refused(huge, score, "a.recipes: larger than");
}

TEST(one_effect_more_than_a_cue_can_name_is_refused) {
    g_autoptr(GString) many = g_string_new(NULL);
    for (int i = 0; i <= BANK_MAX_EFFECTS; i++) {
        g_string_append_printf(many, "effect e%d level=-40\nnoise ms=9\n", i);
    }
    assert_refused(many->str, score, "a.recipes:511: there can be only 255 effects");
}

TEST(a_faulty_score_is_refused_by_file_line_and_cause) {
    const Fault faults[] = {
        {"", "b.score: the length of a bar is missing"},
        {HEAD "v x", "b.score: nothing is played"},
        {"voice v", "b.score:1: expected a name"},
        {"voice v tuba", "b.score:1: there is no instrument called tuba"},
        {"voice v blip\nv x", "b.score:2: notes must follow a section"},
        {"voice play blip", "b.score:1: play begins other lines"},
        {HEAD "w x", "b.score:4: expected piece"},
        {HEAD "v H4", "b.score:4: 'H4' is not a step"},
        {HEAD "v C4+", "b.score:4: '' is not a step"},
        {HEAD "v x x x x x", "b.score:4: a bar has 5 steps"},
        {HEAD "v x | - x", "b.score:4: a bar cannot start with -"},
        {HEAD "v x\nsection a", "b.score:5: there is already a section"},
        {HEAD "v x\nplay b", "b.score:5: there is no section called b"},
        {HEAD "play a", "b.score:3: this section has no bars"},
        {HEAD "v .\nplay a", "b.score:1: the piece is silent"},
        {HEAD "voice w blip\nv x | x\nw x | x | x\nplay a", "b.score:3: v has 2 bars"},
        {HEAD "voice w gong\nw . x\nplay a", "b.score:5: w rings on past"},
        {HEAD "v x\nplay a\npiece level=-6", "b.score:6: the piece leaves no room"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        assert_refused(BLIP "instrument gong\nsine hz=440 ms=2000", faults[i].text,
                       faults[i].complaint);
    }
}

static void remove_folder(void) {
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
}

int main(__attribute__((unused)) int argc, char **argv) {
    g_autofree char *beside = g_path_get_dirname(argv[0]);
    g_autofree char *relative = g_build_filename(beside, "sounds", NULL);
    tool = g_canonicalize_filename(relative, NULL);
    folder = g_dir_make_tmp("plummet-sounds-XXXXXX", NULL);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bank_is_the_same_on_every_machine),
        cmocka_unit_test(equal_bars_share_a_clip),
        cmocka_unit_test(the_way_that_an_editor_saves_a_file_changes_nothing),
        cmocka_unit_test(swing_pairs_says_which_steps_are_swung),
        cmocka_unit_test(notes_sound_on_their_swung_step_at_their_written_pitch),
        cmocka_unit_test(a_faulty_recipe_is_refused_by_file_line_and_cause),
        cmocka_unit_test(one_effect_more_than_a_cue_can_name_is_refused),
        cmocka_unit_test(a_faulty_score_is_refused_by_file_line_and_cause),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    remove_folder();
    return failures;
}
