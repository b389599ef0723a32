// Versus: short rounds between two to four players, each on a floor of one screen. `run.floor`
// counts the rounds. The game's own rules apply, with these in place of its exit and clock.
#pragma once

#include "game/sim/game.h"

#define VERSUS_HEALTH 4
#define VERSUS_READY_TICKS 40 // nobody can move yet
#define VERSUS_SUDDEN_DEATH_TICKS (45 * TICKS_PER_SECOND)
#define VERSUS_OVER_TICKS 65 // play goes on after a round is decided

#define VERSUS_USUAL_SETUP                                                                         \
    ((VersusSetup){.seats = MAX_PLAYERS,                                                           \
                   .rounds_to_win = 3,                                                             \
                   .crates = CRATES_AT_START,                                                      \
                   .hazards = true,                                                                \
                   .chapter = NO_CHAPTER})

static inline bool game_is_versus(const Game *game) {
    return game->run.mode == RUN_VERSUS;
}

static inline bool versus_is_sudden_death(const Game *game) {
    return game->floor_ticks >= VERSUS_SUDDEN_DEATH_TICKS;
}

// True on the one tick on which a round is decided.
static inline bool versus_round_has_just_ended(const Game *game) {
    return game->phase == PHASE_PLAYING && game->versus.round.over_ticks == 1;
}

// Begins a match. The first `pads` seats are people's. Characters give only their looks.
void versus_start(Game *game, uint32_t seed, VersusSetup setup, int pads,
                  const uint8_t characters[MAX_PLAYERS]);

// The side that has won the match, or NO_SIDE.
int versus_champion(const Versus *versus);

// The rest is for game.c, in the order of a round.

void versus_plan_round(Game *game);
void versus_place_players(Game *game);

// Each player's part of a tick, with the computer's presses for its seats.
void versus_step_players(Game *game, const Input pads[MAX_PLAYERS]);

// Ends a tick. Returns true when it is time to leave the arena.
bool versus_judge(Game *game);

// Lays the risen lava over an arena as it is painted, and takes out hazards if those are off.
void versus_paint(const Versus *versus, Tile tiles[CHUNK_TILES]);
