#include "game/app/saves/saved_run.h"

#include "game/app/saves/profile.h"
#include "game/app/saves/run_notes.h"
#include "game/sim/player/worn.h"

#define SECTION "CONT"

enum {
    FLAG_CALM = 1 << 0,
    FLAG_FRIENDLY_FIRE = 1 << 1,
    FLAG_ASSIST = 1 << 2,
    FLAG_HIDDEN_FLOOR = 1 << 3,
};

// The section is one of these; for each player, a PlayerRecord and the keys of their gear; and to
// its end, the notes of run_notes.h.
typedef struct {
    uint64_t rng;
    uint32_t id, seed, run_ticks;
    uint16_t generator, floor;
    uint8_t abyss, player_count, flags, uncounted;
    uint8_t unused[4];
} RunRecord;

typedef struct {
    uint32_t gold;
    uint32_t held_key, contents_key; // or 0
    uint8_t health, bombs, ropes, held_phase;
    uint32_t gear_count;
} PlayerRecord;

_Static_assert(sizeof(RunRecord) == 32 && sizeof(PlayerRecord) == 20, "saves hold these layouts");

static RunRecord take_run(SaveSection *section) {
    RunRecord record;
    save_section_take(section, &record, sizeof record);
    return record;
}

static PlayerProgress take_player(SaveSection *section) {
    PlayerRecord record;
    save_section_take(section, &record, sizeof record);
    PlayerProgress player = {.gold = record.gold,
                             .health = record.health,
                             .bombs = record.bombs,
                             .ropes = record.ropes,
                             .brought = profile_kind_of_key(record.held_key),
                             .brought_contents = profile_kind_of_key(record.contents_key),
                             .brought_phase = record.held_phase};
    for (uint32_t i = 0; i < record.gear_count && section->size > 0; i++) {
        uint32_t key;
        save_section_take(section, &key, sizeof key);
        player.gear |= worn_bit(profile_kind_of_key(key));
    }
    return player;
}

bool saved_run_read(const SaveFile *file, SavedRun *run) {
    SaveSection section = save_file_section(file, SECTION);
    const RunRecord record = take_run(&section);
    if (record.id == 0 || record.player_count < 1 || record.player_count > MAX_PLAYERS) {
        return false;
    }
    const RunMode mode = record.abyss ? RUN_ABYSS : RUN_CAMPAIGN;
    const RunSetup setup = {.seed = record.seed,
                            .mode = (uint8_t)mode,
                            .player_count = record.player_count,
                            .calm = record.flags & FLAG_CALM,
                            .friendly_fire = record.flags & FLAG_FRIENDLY_FIRE,
                            .assist = record.flags & FLAG_ASSIST};
    *run = (SavedRun){.id = record.id,
                      .generator = record.generator,
                      .uncounted = record.uncounted,
                      .progress = {.rng = {record.rng},
                                   .run = setup,
                                   .run_ticks = record.run_ticks,
                                   .hidden_floor = record.flags & FLAG_HIDDEN_FLOOR}};
    for (int i = 0; i < record.player_count; i++) {
        run->progress.players[i] = take_player(&section);
    }
    run_notes_take(&section, run);
    run->progress.run.floor =
        (uint16_t)int_clamp(record.floor, 1, run_floor_count(&run->progress.run));
    return true;
}

static RunRecord record_of(const SavedRun *run) {
    const Progress *progress = &run->progress;
    const RunSetup *setup = &progress->run;
    return (RunRecord){.rng = progress->rng.state,
                       .id = run->id,
                       .seed = setup->seed,
                       .run_ticks = progress->run_ticks,
                       .generator = run->generator,
                       .floor = setup->floor,
                       .abyss = setup->mode == RUN_ABYSS,
                       .player_count = setup->player_count,
                       .flags = (uint8_t)((setup->calm ? FLAG_CALM : 0) |
                                          (setup->friendly_fire ? FLAG_FRIENDLY_FIRE : 0) |
                                          (setup->assist ? FLAG_ASSIST : 0) |
                                          (progress->hidden_floor ? FLAG_HIDDEN_FLOOR : 0)),
                       .uncounted = run->uncounted};
}

// Adds to the end of the section. Returns false if the save has no room.
static bool append(SaveFile *file, const void *data, uint32_t size) {
    return save_file_write(file, SECTION, (uint32_t)save_file_section(file, SECTION).size, data,
                           size);
}

static bool append_player(SaveFile *file, const PlayerProgress *player) {
    const PlayerRecord record = {.gold = player->gold,
                                 .held_key = profile_key_of_kind(player->brought),
                                 .contents_key = profile_key_of_kind(player->brought_contents),
                                 .health = player->health,
                                 .bombs = player->bombs,
                                 .ropes = player->ropes,
                                 .held_phase = player->brought_phase,
                                 .gear_count = (uint32_t)__builtin_popcountll(player->gear)};
    bool fits = append(file, &record, sizeof record);
    for (uint64_t left = player->gear; left; left &= left - 1) {
        const uint32_t key = profile_key_of_kind(worn_kind_at(__builtin_ctzll(left)));
        fits = fits && append(file, &key, sizeof key);
    }
    return fits;
}

void saved_run_write(SaveFile *file, const SavedRun *run) {
    SaveSection section = save_file_section(file, SECTION);
    const RunRecord old = take_run(&section);
    const RunRecord record = record_of(run);
    if (old.id == record.id && old.floor > record.floor) {
        return;
    }
    saved_run_erase(file);
    bool fits = append(file, &record, sizeof record);
    for (int i = 0; i < record.player_count; i++) {
        fits = fits && append_player(file, &run->progress.players[i]);
    }
    if (!fits || !run_notes_append(file, SECTION, run)) {
        saved_run_erase(file); // part of a run is worse than none
    }
}

void saved_run_end(SaveFile *file, uint32_t id) {
    SaveSection section = save_file_section(file, SECTION);
    if (take_run(&section).id == id) {
        saved_run_erase(file);
    }
}

void saved_run_erase(SaveFile *file) {
    save_file_remove(file, SECTION);
}
