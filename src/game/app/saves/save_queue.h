// What is waiting to be saved: records, journal entries, options and the run. The changes are
// gathered into a SaveDelta, which engine/netplay/save_timer.h holds back until no rollback can
// cancel it. profile.h then merges it into each local player's save.
#pragma once

#include "engine/netplay/save_timer.h"
#include "game/app/saves/options.h"
#include "game/app/saves/records.h"
#include "game/app/saves/saved_run.h"
#include "game/app/saves/tallies.h"

// The console writes to disk inside the call, so changes in play are gathered for this long.
#define SAVE_GATHER_TICKS (8 * TICKS_PER_SECOND)

// The moves whose button is shown until it has been used. Saves hold these bits.
typedef enum {
    LESSON_JUMP = 1 << 0,
    LESSON_WHIP = 1 << 1,
    LESSON_PICK_UP = 1 << 2,
    LESSON_THROW = 1 << 3,
    LESSON_BOMB = 1 << 4,
    LESSON_ROPE = 1 << 5,
} Lesson;

// What each local player's save should take in.
typedef struct {
    KindSet met;
    FeatSet feats;
    Standing standing; // as of the latest change to `records`

    Records records; // its counts are to be added
    SavedRun run;    // to be saved, if it has an id
    uint32_t ended_run_id;
    uint32_t metres; // the depth in the Abyss, as of the latest change to `records`
    uint32_t stamp;  // tells this delta from others, so that a count or a flip is taken only once
    OptionChanges options[MAX_PLAYERS];
    uint8_t lessons[MAX_PLAYERS];
    uint8_t resets;                      // a bit for each player whose save is emptied first
    uint8_t uncounted;                   // a bit for each whose save takes nothing from the run
    uint8_t matches_played, matches_won; // a bit for each player who has finished one of Versus
} SaveDelta;

typedef struct {
    SaveDelta gathering, sealed;
    // The run being played, as it was at this floor's entrance. It has no id until it is saved.
    SavedRun run;
    KindSet run_met;   // what has been gathered from this run so far
    FeatSet run_feats; // likewise
    uint32_t run_gold; // likewise
    union {
        SaveTimer timer;
        struct {
            uint8_t before_due[offsetof(SaveTimer, due)];
            bool due; // another name for timer.due
        };
    };
} SaveQueue;

typedef struct App App;

// Gathers from this tick, and seals or releases a delta. Call it last in a tick.
void save_queue_step(App *app);

// Has what is gathered sealed at the first chance.
void save_queue_hurry(SaveQueue *queue);

// True if no write is on its way, so that a save reads the same whenever this tick is simulated.
bool save_queue_is_idle(const SaveQueue *queue);

// As a run begins. `run` is all zero, unless the run is being continued. It starts the
// chronicle too.
void save_queue_begin_run(App *app, const SavedRun *run);

// As the party starts to arrive on each later floor.
void save_queue_next_floor(App *app);

// Saves the run as it was at this floor's entrance, if it is one that is saved.
void save_queue_save_run(SaveQueue *queue);

// Empties a player's save. A run that is under way will add nothing to it.
void save_queue_reset(App *app, int player);

// False for the tutorial, Versus and practice.
bool save_queue_keeps(const RunSetup *run);
