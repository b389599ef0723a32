#include "tools/sounds/score.h"

#include <string.h>

#define PIECE(field) #field, offsetof(Score, field)
#define VOICE(field) #field, offsetof(Voice, field)

static const Setting piece_settings[] = {
    // At least half the longest clip, so that no more than two bars sound at once.
    {PIECE(ticks), .least = 72, .most = 120, .count = 1, .whole = true},
    {PIECE(swing), .least = 0, .most = 0.5, .count = 1},
    {PIECE(swing_pairs), .least = 1, .most = 12, .count = 1, .whole = true},
    {PIECE(level), .least = -40, .most = -6, .count = 1},
    {0},
};

static const Setting voice_settings[] = {
    {VOICE(gain), .least = 0, .most = 10, .count = 1},
    {VOICE(cave), .least = 0, .most = 1, .count = 1},
    {VOICE(transpose), .least = -24, .most = 24, .count = 1, .whole = true},
    {0},
};

typedef struct {
    Place place;
    int lengths[SCORE_MAX_VOICES]; // how many bars each voice has been given
    Bar bars[SCORE_MAX_BARS];
} Section;

typedef struct {
    Score *score;
    const GPtrArray *recipes;
    GHashTable *sections; // by name
    Section *open;
} Reader;

static int find_voice(const Score *score, const char *name) {
    for (int voice = 0; voice < score->voice_count; voice++) {
        if (g_str_equal(score->voices[voice].name, name)) {
            return voice;
        }
    }
    return -1;
}

static void add_voice(Reader *reader, const Line *line) {
    Score *score = reader->score;
    Voice voice = {.name = text_name(line->place, line->words[1])};
    voice.instrument = recipe_find(reader->recipes, text_name(line->place, line->words[2]));
    if (!voice.instrument || !voice.instrument->is_instrument) {
        text_fail(line->place, "there is no instrument called %s", line->words[2]);
    }
    if (g_strv_contains((const char *[]){"piece", "voice", "section", "play", NULL}, voice.name)) {
        text_fail(line->place, "%s begins other lines, so it cannot name a voice", voice.name);
    }
    if (find_voice(score, voice.name) >= 0) {
        text_fail(line->place, "there is already a voice called %s", voice.name);
    }
    if (score->voice_count == SCORE_MAX_VOICES) {
        text_fail(line->place, "more than %d voices", SCORE_MAX_VOICES);
    }
    text_settings(line, 3, voice_settings, &voice);
    score->voices[score->voice_count++] = voice;
}

static void open_section(Reader *reader, const Line *line) {
    const char *name = text_name(line->place, line->words[1]);
    if (line->words[2]) {
        text_fail(line->place, "unexpected '%s' after the section's name", line->words[2]);
    }
    reader->open = g_new0(Section, 1);
    reader->open->place = line->place;
    if (!g_hash_table_insert(reader->sections, g_strdup(name), reader->open)) {
        text_fail(line->place, "there is already a section called %s", name);
    }
}

static void add_bars(Reader *reader, const Line *line) {
    const int voice = find_voice(reader->score, line->words[0]);
    if (voice < 0) {
        text_fail(line->place, "expected piece, voice, section, play or a voice's name, not '%s'",
                  line->words[0]);
    }
    if (!reader->open) {
        text_fail(line->place, "notes must follow a section line");
    }
    char **word = line->words + 1;
    do {
        int count = 0;
        while (word[count] && !g_str_equal(word[count], "|")) {
            count++;
        }
        if (reader->open->lengths[voice] == SCORE_MAX_BARS) {
            text_fail(line->place, "more than %d bars", SCORE_MAX_BARS);
        }
        Figure *figure = figure_parse(line->place, word, count);
        g_ptr_array_add(reader->score->figures, figure);
        reader->open->bars[reader->open->lengths[voice]++].figures[voice] = figure;
        word += count + (word[count] != NULL);
    } while (*word);
}

// A voice with fewer bars than the section goes round until the section ends.
static void play_section(Score *score, const Section *section, Place place) {
    int length = 0;
    for (int voice = 0; voice < score->voice_count; voice++) {
        length = MAX(length, section->lengths[voice]);
    }
    if (length == 0) {
        text_fail(section->place, "this section has no bars");
    }
    if (score->bar_count + length > SCORE_MAX_BARS) {
        text_fail(place, "more than %d bars", SCORE_MAX_BARS);
    }
    for (int voice = 0; voice < score->voice_count; voice++) {
        const int written = section->lengths[voice];
        if (written && length % written) {
            text_fail(section->place, "%s has %d bars, which do not divide this section's %d",
                      score->voices[voice].name, written, length);
        }
        for (int bar = 0; written && bar < length; bar++) {
            score->bars[score->bar_count + bar].figures[voice] =
                section->bars[bar % written].figures[voice];
        }
    }
    score->bar_count += length;
}

static void play_sections(Reader *reader, const Line *line) {
    for (char **name = line->words + 1; *name; name++) {
        const Section *section = g_hash_table_lookup(reader->sections, *name);
        if (!section) {
            text_fail(line->place, "there is no section called %s above this line", *name);
        }
        play_section(reader->score, section, line->place);
    }
    reader->open = NULL;
}

static void read_line(const Line *line, void *context) {
    Reader *reader = context;
    if (g_str_equal(line->words[0], "piece")) {
        reader->score->place = line->place;
        text_settings(line, 1, piece_settings, reader->score);
    } else if (g_str_equal(line->words[0], "voice")) {
        add_voice(reader, line);
    } else if (g_str_equal(line->words[0], "section")) {
        open_section(reader, line);
    } else if (g_str_equal(line->words[0], "play")) {
        play_sections(reader, line);
    } else {
        add_bars(reader, line);
    }
}

Score *score_read(const char *path, const GPtrArray *recipes) {
    const Place file = {.path = path};
    g_autofree char *name = g_path_get_basename(path);
    name[strcspn(name, ".")] = '\0';
    Score *score = g_new0(Score, 1);
    score->name = text_name(file, name);
    score->figures = g_ptr_array_new_with_free_func(figure_free);

    g_autoptr(GHashTable) sections = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    text_read(path, read_line, &(Reader){.score = score, .recipes = recipes, .sections = sections});
    if (!score->ticks.count) {
        text_fail(file, "the length of a bar is missing; add a line such as: piece ticks=120");
    }
    if (score->bar_count == 0) {
        text_fail(file, "nothing is played; end with a line such as: play verse chorus");
    }
    return score;
}

void score_free(Score *score) {
    g_ptr_array_unref(score->figures);
    g_free(score);
}
