#include "game/app/saves/tallies.h"

#include "game/app/day.h"
#include "game/sim/player/character.h"

// A character's key is a hash of its name. These are added to a depth or an Ending.
#define FIRST_CURSE_KEY 0x100U
#define FIRST_ENDING_KEY 0x200U

_Static_assert(sizeof(Tally) == 16, "saves hold this layout");

// Returns the tally's offset in the section, or else where a new one would go.
static uint32_t find(const SaveFile *file, const char *name, uint32_t key, Tally *tally) {
    SaveSection section = save_file_section(file, name);
    uint32_t offset = 0;
    for (; section.size >= sizeof *tally; offset += sizeof *tally) {
        save_section_take(&section, tally, sizeof *tally);
        if (tally->key == key) {
            return offset;
        }
    }
    *tally = (Tally){.key = key};
    return offset;
}

static Tally tally_of(const SaveFile *file, const char *name, uint32_t key) {
    Tally tally;
    find(file, name, key, &tally);
    return tally;
}

Tally tallies_of_character(const SaveFile *file, int character) {
    return tally_of(file, SECTION_TALLIES, content_key(character_row(character)));
}

Tally tallies_of_curse_depth(const SaveFile *file, int depth) {
    return tally_of(file, SECTION_TALLIES, FIRST_CURSE_KEY + (uint32_t)depth);
}

Tally tallies_of_ending(const SaveFile *file, Ending ending) {
    return tally_of(file, SECTION_TALLIES, FIRST_ENDING_KEY + ending);
}

Tally tallies_of_day(const SaveFile *file, uint32_t seed) {
    return tally_of(file, SECTION_DAYS, seed);
}

static void merge(SaveFile *file, const char *name, uint32_t key, const Standing *standing) {
    Tally tally;
    const uint32_t offset = find(file, name, key, &tally);
    tally.deepest_floor = (uint16_t)int_max(tally.deepest_floor, standing->run.floor);
    if (standing->gold > tally.most_gold) {
        tally.most_gold = standing->gold;
    }
    if (standing->win_ticks > 0) {
        if (tally.wins == 0 || standing->win_ticks < tally.fastest_win_ticks) {
            tally.fastest_win_ticks = standing->win_ticks;
        }
        count_up(&tally.wins);
    }
    save_file_write(file, name, offset, &tally, sizeof tally);
}

static void drop_oldest_day(SaveFile *file) {
    struct {
        Tally oldest, rest[MOST_DAYS_KEPT];
    } days;
    if (save_file_section(file, SECTION_DAYS).size == sizeof days) {
        save_file_read(file, SECTION_DAYS, &days, sizeof days);
        save_file_remove(file, SECTION_DAYS);
        save_file_write(file, SECTION_DAYS, 0, days.rest, sizeof days.rest);
    }
}

void tallies_merge(SaveFile *file, const Standing *standing, int player) {
    const RunSetup *run = &standing->run;
    if (run->floor == 0 || run->mode != RUN_CAMPAIGN) {
        return;
    }
    merge(file, SECTION_TALLIES, content_key(character_row(run->characters[player])), standing);
    merge(file, SECTION_TALLIES, FIRST_CURSE_KEY + run->curse_depth, standing);
    if (standing->win_ticks > 0) {
        merge(file, SECTION_TALLIES, FIRST_ENDING_KEY + standing->ending, standing);
    }
    if (day_is_run(run)) {
        merge(file, SECTION_DAYS, run->seed, standing);
        drop_oldest_day(file);
    }
}
