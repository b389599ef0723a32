// One player's options, records and journal, as sections of their save. docs/saves.md has the
// layouts. A later version may lengthen a section: what follows the known part is kept.
#pragma once

#include "engine/netplay/save_file.h"
#include "game/app/saves/save_queue.h"

#define PROFILE_FORMAT ((SaveFormat){.magic = {'P', 'L', 'M', 'T'}, .version = 2})

#define SECTION_OPTIONS "OPTS"
#define SECTION_RECORDS "RECS"
#define SECTION_JOURNAL "JRNL"
#define SECTION_FEATS "FEAT"
#define SECTION_MATCHES "VRSS"
#define SECTION_METRES "DIVE"

typedef struct {
    uint32_t stamp; // of the last delta that flipped an option
    uint8_t options_off, lessons;
    uint8_t unused[2];
} SavedOptions;

typedef struct {
    uint32_t stamp; // of the last delta that added to a count
    Records records;
} SavedRecords;

// Of Versus.
typedef struct {
    uint32_t stamp; // of the last delta that added one
    uint32_t played, won;
} Matches;

_Static_assert(sizeof(SavedOptions) == 8 && sizeof(SavedRecords) == 28 && sizeof(Matches) == 12,
               "saves hold these layouts");

// The options come first, so that starting a sound need check only this much.
#define PROFILE_OPTIONS_END (SAVE_HEADER_BYTES + SECTION_HEADER_BYTES + sizeof(SavedOptions))

// Turns the bytes that were loaded into a save of today's format, without its damaged parts.
SaveStatus profile_open(SaveFile *file);

// Does that for a save in format 1, and says whether any was lost. For any other, it changes
// nothing and returns false.
bool profile_upgrade(SaveFile *file, SaveStatus *status);

SavedOptions profile_options(const SaveFile *file);
Records profile_records(const SaveFile *file);
Matches profile_matches(const SaveFile *file);
uint32_t profile_metres(const SaveFile *file); // the greatest depth in the Abyss
bool profile_has_met(const SaveFile *file, ThingKind kind);
bool profile_has_done(const SaveFile *file, int feat);

// The options once a player's share of a delta is in them, as it may be already.
SavedOptions profile_options_after(SavedOptions saved, const SaveDelta *delta, int player);

// Takes in one player's share of a delta, and the run too if `with_run`. Returns false if that
// changed nothing, as it does the second time.
bool profile_merge(SaveFile *file, const SaveDelta *delta, int player, bool with_run);

// A save knows a kind by a hash of its name, so kinds can be added and reordered. THING_NONE has
// the key 0, and is the kind of a key that this version does not know.
uint32_t profile_key_of_kind(ThingKind kind);
ThingKind profile_kind_of_key(uint32_t key);
