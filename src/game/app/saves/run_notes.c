#include "game/app/saves/run_notes.h"

#include "game/app/feats/feat.h"
#include "game/chapter.h"
#include "game/sim/curse.h"
#include "game/sim/feature.h"
#include "game/sim/player/character.h"

// A feature's note has the feature's own key, which is a hash. The others have these.
enum {
    NOTE_CURSE_DEPTH = 1,
    NOTE_SIDE_CHAPTER,     // its key; there is a note for each
    NOTE_CHARACTER = 0x10, // plus the player: the character's key
    NOTE_COUNT = 0x20,     // plus a RunCount
    NOTE_FEAT = 0x100,     // plus the floor that it was done on: the feat's key
};

typedef struct {
    uint32_t key, value;
} Note;

_Static_assert(sizeof(uint32_t) == FEATURE_STATE_BYTES, "a note holds all of a feature's state");

#define NOT_FOUND (-1)

static int number_of(uint32_t key, const ContentRow *rows, int count) {
    for (int number = 0; number < count; number++) {
        if (content_key(&rows[number]) == key) {
            return number;
        }
    }
    return NOT_FOUND;
}

static void take_feat(Note note, Tale *tale) {
    const int number = number_of(note.value, feat_rows, feat_count);
    if (number != NOT_FOUND) {
        tale->feat_floors[content_place(&feat_rows[number])] = (uint8_t)(note.key - NOTE_FEAT);
    }
}

static void take_character(Note note, RunSetup *setup) {
    const int number = number_of(note.value, character_rows, character_count);
    if (number != NOT_FOUND) {
        setup->characters[note.key - NOTE_CHARACTER] =
            (uint8_t)content_place(&character_rows[number]);
    }
}

static void take_note(Note note, SavedRun *run) {
    RunSetup *setup = &run->progress.run;
    if (note.key == NOTE_CURSE_DEPTH) {
        setup->curse_depth = (uint8_t)int_min((uint8_t)note.value, curse_count);
    } else if (note.key == NOTE_SIDE_CHAPTER) {
        const int chapter = number_of(note.value, chapter_rows, chapter_count);
        setup->branch |= (ChapterSet)(chapter == NOT_FOUND ? 0 : 1U << chapter);
    } else if (note.key - NOTE_CHARACTER < MAX_PLAYERS) {
        take_character(note, setup);
    } else if (note.key - NOTE_COUNT < RUN_COUNT_KINDS) {
        run->tale.counts[note.key - NOTE_COUNT] = (uint16_t)note.value;
    } else if (note.key - NOTE_FEAT <= UINT8_MAX) {
        take_feat(note, &run->tale);
    } else {
        const int feature = number_of(note.key, feature_rows, feature_count);
        if (feature != NOT_FOUND) {
            bytes_copy(run->progress.story.features[feature], &note.value, sizeof note.value);
        }
    }
}

void run_notes_take(SaveSection *section, SavedRun *run) {
    // With no note, each player is their seat's own character.
    for (int i = 0; i < run->progress.run.player_count; i++) {
        run->progress.run.characters[i] = (uint8_t)(i % character_count);
    }
    while (section->size > 0) {
        Note note;
        save_section_take(section, &note, sizeof note);
        take_note(note, run);
    }
}

typedef struct {
    SaveFile *file;
    const char *name;
    size_t failures;
} Writer;

// A value of 0 needs no note.
static void add(Writer *writer, uint32_t key, uint32_t value) {
    const Note note = {.key = key, .value = value};
    const uint32_t end = (uint32_t)save_file_section(writer->file, writer->name).size;
    writer->failures +=
        value != 0 && !save_file_write(writer->file, writer->name, end, &note, sizeof note);
}

static void add_setup(Writer *writer, const RunSetup *setup) {
    add(writer, NOTE_CURSE_DEPTH, setup->curse_depth);
    for (int place = 0; place < chapter_count; place++) {
        const int chapter = content_at(chapter_order, place);
        if (setup->branch >> chapter & 1) {
            add(writer, NOTE_SIDE_CHAPTER, content_key(&chapter_rows[chapter]));
        }
    }
    for (uint32_t i = 0; i < setup->player_count; i++) {
        add(writer, NOTE_CHARACTER + i, content_key(character_row(setup->characters[i])));
    }
}

static void add_tale(Writer *writer, const Tale *tale) {
    for (uint32_t count = 0; count < RUN_COUNT_KINDS; count++) {
        add(writer, NOTE_COUNT + count, tale->counts[count]);
    }
    for (int feat = 0; feat < feat_count; feat++) {
        if (tale->feat_floors[feat]) {
            add(writer, NOTE_FEAT + (uint32_t)tale->feat_floors[feat], content_key(feat_row(feat)));
        }
    }
}

bool run_notes_append(SaveFile *file, const char name[4], const SavedRun *run) {
    Writer writer = {.file = file, .name = name};
    for (int place = 0; place < feature_count; place++) {
        const int feature = content_at(feature_order, place);
        uint32_t state;
        bytes_copy(&state, run->progress.story.features[feature], sizeof state);
        add(&writer, content_key(&feature_rows[feature]), state);
    }
    add_setup(&writer, &run->progress.run);
    add_tale(&writer, &run->tale);
    return writer.failures == 0;
}
