// The state of a Versus match. It is all zero in any other run.
#pragma once

#include "game/gen/versus/format.h"
#include "game/sim/input.h"
#include "game/sim/player/mover_hop.h"
#include "game/sim/things/thing.h"

typedef enum { GOAL_LAST_STANDING, GOAL_HOLD_IDOL, GOAL_COUNT } VersusGoal;
typedef enum { TEAMS_NONE, TEAMS_12_34, TEAMS_13_24, TEAMS_COUNT } VersusTeams;
typedef enum { LEVEL_EASY, LEVEL_HARD, LEVEL_COUNT } ComputerLevel;
typedef enum { CRATES_NONE, CRATES_AT_START, CRATES_ALL_ROUND, CRATES_COUNT } VersusCrates;

#define VERSUS_MOST_ROUNDS_TO_WIN 9

typedef struct {
    uint8_t goal;
    uint8_t seats; // from 2; the computer takes those that have no pad
    uint8_t teams;
    uint8_t rounds_to_win;
    uint8_t level; // of the computer players
    uint8_t crates;
    bool hazards;    // creatures, traps, spikes and lava
    uint8_t chapter; // whose arenas are played, or NO_CHAPTER for all
} VersusSetup;

// The hop that a step's move stands for, from a column. It must not be a run.
static inline Hop versus_hop_of(int move, int column) {
    if (move == STEP_DROP) {
        return (Hop){.kind = HOP_DROP, .column = (uint8_t)column};
    }
    const bool jumps = move >= STEP_JUMP - STEP_MOST_JUMPED;
    return (Hop){.kind = jumps ? HOP_JUMP : HOP_WALK,
                 .column = (uint8_t)int_max(0, column + move - (jumps ? STEP_JUMP : STEP_WALK))};
}

// What a computer player has in mind. It starts all zero but for `level`.
typedef struct {
    Hop hop;             // under way, or to be started from `take_off`
    uint8_t take_off;    // a column; 0 if the hop is under way
    int8_t run;          // the way that it goes when it has no hop: -1, 0 or 1
    uint8_t think_ticks; // until it next decides where to go
    uint8_t level;
} Computer;

// A *side* is a team, or a player who has none. It is numbered by its lowest seat.
#define NO_SIDE UINT8_MAX

typedef struct {
    VersusSetup setup;
    Computer computers[MAX_PLAYERS];
    uint8_t wins[MAX_PLAYERS]; // of rounds, by side
    uint8_t pads;              // a bit for each seat that has one
    uint8_t by_computer;       // a bit for each that the computer is playing
    uint8_t unused[2];

    // These start afresh in each round.
    struct {
        VersusMap map;
        uint16_t held_ticks[MAX_PLAYERS]; // of the idol, by side
        ThingId idol;
        uint16_t idol_loose_ticks;
        uint8_t heard;      // a bit for each pad that has been touched
        uint8_t lava_rows;  // how far it has risen
        uint8_t over_ticks; // 0 until the round is decided, and 1 on that tick
        uint8_t winner;     // then, a side; or NO_SIDE for a draw
    } round;
} Versus;

static inline int versus_side_of(const Versus *versus, int seat) {
    const VersusSetup *setup = &versus->setup;
    if (setup->teams == TEAMS_NONE || setup->seats == 2) {
        return seat;
    }
    return setup->teams == TEAMS_12_34 ? seat & 2 : seat & 1;
}

// False of any two outside Versus.
static inline bool versus_are_rivals(const Versus *versus, int seat, int other) {
    return versus->setup.seats > 0 && versus_side_of(versus, seat) != versus_side_of(versus, other);
}
