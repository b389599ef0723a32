// What is waiting to be saved. A rollback undoes no write, so nothing may be
// written that a late input could still cancel. Deeds are therefore gathered,
// sealed, and only handed over once they are too old to be a prediction.
#pragma once

#include "app/options.h"
#include "sim/game.h"

// Twice the most that the console predicts.
#define LEDGER_WAIT_TICKS 16

// The moves whose button is shown until it has been used. Saves hold these bits.
typedef enum {
    LESSON_JUMP = 1 << 0,
    LESSON_WHIP = 1 << 1,
    LESSON_PICK_UP = 1 << 2,
    LESSON_THROW = 1 << 3,
    LESSON_BOMB = 1 << 4,
    LESSON_ROPE = 1 << 5,
} Lesson;

// Saves hold these as they are. A best of 0 has not been set.
typedef struct {
    uint16_t deepest_floor, deepest_abyss;
    uint32_t most_gold, fastest_win_ticks;
    uint32_t runs, deaths, wins;
} Records;

// What each local player's save should take in.
typedef struct {
    KindSet met;
    Records records; // its counts are to be added
    OptionChanges options[MAX_PLAYERS];
    uint8_t lessons[MAX_PLAYERS];
    uint32_t stamp; // tells these deeds from others, so that they are counted once
    uint8_t resets; // a bit for each player who has confirmed one
    uint8_t unused[7];
} Deeds;

typedef struct {
    Deeds gathering, sealed;
    uint8_t wait_ticks; // until `sealed` is due
    bool wanted;        // `gathering` is sealed as soon as `sealed` is free
    bool due;           // on this tick only, `sealed` is to be written
    uint8_t unused[5];
} Ledger;

typedef struct App App;

// Notes this tick's deeds, and seals or releases a batch. Call it last in a tick.
void ledger_step(App *app);

// Keeps the better of each best, and adds the counts.
void records_merge(Records *records, const Records *more);

// False for the tutorial, practice, Calm and the assist.
bool records_apply_to(const RunSetup *run);

uint32_t records_party_gold(const Game *game);
