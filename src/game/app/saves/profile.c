#include "game/app/saves/profile.h"

#include "game/app/feats/feat.h"
#include "game/sim/floor/descent.h"
#include "game/sim/things/kind.h"

SaveStatus profile_open(SaveFile *file) {
    SaveStatus status;
    return profile_upgrade(file, &status) ? status : save_file_check(file, PROFILE_FORMAT);
}

// --- Options and records ---

SavedOptions profile_options(const SaveFile *file) {
    SavedOptions saved;
    save_file_read(file, SECTION_OPTIONS, &saved, sizeof saved);
    return saved;
}

SavedOptions profile_options_after(SavedOptions saved, const SaveDelta *delta, int player) {
    const OptionChanges changes = delta->options[player];
    if (delta->resets >> player & 1) {
        saved = (SavedOptions){0};
    }
    // The tick that writes may be simulated several times, and must flip an option only once.
    if (delta->stamp == 0 || saved.stamp != delta->stamp) {
        saved.options_off = options_off_after(changes, saved.options_off);
        if (changes.flipped) {
            saved.stamp = delta->stamp;
        }
    }
    saved.lessons |= delta->lessons[player];
    return saved;
}

Records profile_records(const SaveFile *file) {
    SavedRecords saved;
    save_file_read(file, SECTION_RECORDS, &saved, sizeof saved);
    return saved.records;
}

// A save that has only the deepest floor is given the depth of that floor's entrance.
uint32_t profile_metres(const SaveFile *file) {
    const int floors_passed = int_max(profile_records(file).deepest_abyss - 1, 0);
    const uint32_t least = (uint32_t)floors_passed * METRES_A_FLOOR;
    uint32_t metres;
    save_file_read(file, SECTION_METRES, &metres, sizeof metres);
    return metres > least ? metres : least;
}

static void merge_records(SaveFile *file, const SaveDelta *delta, int player) {
    const Records *more = &delta->records;
    SavedRecords saved;
    save_file_read(file, SECTION_RECORDS, &saved, sizeof saved);
    // Every record comes with the floor that it was set on. A count, like a flip, is taken once.
    if ((more->deepest_floor || more->deepest_abyss) && saved.stamp != delta->stamp) {
        records_merge(&saved.records, more);
        if (more->runs || more->deaths || more->wins) {
            saved.stamp = delta->stamp;
        }
        save_file_write(file, SECTION_RECORDS, 0, &saved, sizeof saved);
        tallies_merge(file, &delta->standing, player);
    }
    if (delta->metres > profile_metres(file)) {
        save_file_write(file, SECTION_METRES, 0, &delta->metres, sizeof delta->metres);
    }
}

Matches profile_matches(const SaveFile *file) {
    Matches matches;
    save_file_read(file, SECTION_MATCHES, &matches, sizeof matches);
    return matches;
}

static void merge_match(SaveFile *file, const SaveDelta *delta, int player) {
    Matches matches = profile_matches(file);
    if ((delta->matches_played >> player & 1) && matches.stamp != delta->stamp) {
        matches.stamp = delta->stamp;
        matches.played++;
        matches.won += delta->matches_won >> player & 1;
        save_file_write(file, SECTION_MATCHES, 0, &matches, sizeof matches);
    }
}

// --- The journal ---

uint32_t profile_key_of_kind(ThingKind kind) {
    return content_key(&kind_rows[kind]);
}

ThingKind profile_kind_of_key(uint32_t key) {
    for (int kind = 0; kind < kind_count; kind++) {
        if (profile_key_of_kind((ThingKind)kind) == key) {
            return (ThingKind)kind;
        }
    }
    return THING_NONE;
}

static bool has_key(SaveSection journal, uint32_t key) {
    for (uint32_t at = 0; at + sizeof key <= journal.size; at += sizeof key) {
        uint32_t saved;
        bytes_copy(&saved, &journal.bytes[at], sizeof saved);
        if (saved == key) {
            return true;
        }
    }
    return false;
}

bool profile_has_met(const SaveFile *file, ThingKind kind) {
    return has_key(save_file_section(file, SECTION_JOURNAL), profile_key_of_kind(kind));
}

bool profile_has_done(const SaveFile *file, int feat) {
    return has_key(save_file_section(file, SECTION_FEATS), content_key(feat_row(feat)));
}

// Keys that this version does not know are kept.
static void add_key(SaveFile *file, const char *name, uint32_t key) {
    const SaveSection keys = save_file_section(file, name);
    if (!has_key(keys, key)) {
        const uint32_t end = (uint32_t)(keys.size - keys.size % sizeof key);
        save_file_write(file, name, end, &key, sizeof key);
    }
}

static void merge_journal(SaveFile *file, const KindSet *met) {
    for (int kind = 0; kind < kind_count; kind++) {
        if (kind_set_has(met, kind) && kind_text((ThingKind)kind).entry[0]) {
            add_key(file, SECTION_JOURNAL, profile_key_of_kind((ThingKind)kind));
        }
    }
}

static void merge_feats(SaveFile *file, FeatSet feats) {
    for (; feats; feats &= feats - 1) {
        add_key(file, SECTION_FEATS, content_key(feat_row(__builtin_ctzll(feats))));
    }
}

// --- The whole ---

bool profile_merge(SaveFile *file, const SaveDelta *delta, int player, bool with_run) {
    const SavedOptions before = profile_options(file);
    const SavedOptions after = profile_options_after(before, delta, player);
    save_file_write(file, SECTION_OPTIONS, 0, &before, sizeof before); // a new save gets them first
    const uint32_t checksum = save_checksum(file->bytes, file->size);
    save_file_write(file, SECTION_OPTIONS, 0, &after, sizeof after);

    const bool reset = delta->resets >> player & 1;
    if (reset) {
        save_file_remove(file, SECTION_RECORDS);
        save_file_remove(file, SECTION_JOURNAL);
        save_file_remove(file, SECTION_FEATS);
        save_file_remove(file, SECTION_TALLIES);
        save_file_remove(file, SECTION_DAYS);
        save_file_remove(file, SECTION_MATCHES);
        save_file_remove(file, SECTION_METRES);
    }
    if (!(delta->uncounted >> player & 1)) {
        merge_records(file, delta, player);
        merge_match(file, delta, player);
        merge_feats(file, delta->feats);
        merge_journal(file, &delta->met);
    }
    if (with_run && reset) {
        saved_run_erase(file);
    }
    if (with_run && delta->run.id != 0) {
        saved_run_write(file, &delta->run);
    }
    if (with_run && delta->ended_run_id != 0) {
        saved_run_end(file, delta->ended_run_id);
    }
    return save_checksum(file->bytes, file->size) != checksum;
}
