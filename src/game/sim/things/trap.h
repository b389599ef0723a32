// What the traps share. A trap's `phase` is a TrapState, which is also its pose.
#pragma once

#include "content/kinds/hazards.h"
#include "game/sim/things/shot.h"

typedef enum { TRAP_SET, TRAP_WARNING, TRAP_STRIKING, TRAP_SPENT, TRAP_STATE_COUNT } TrapState;

typedef enum { TRAP_ON_FLOOR, TRAP_ON_ROOF, TRAP_ON_WALL } TrapMount;

typedef struct {
    uint8_t set_ticks; // 0 waits to be sprung
    uint8_t warning_ticks, strike_ticks, spent_ticks;
    uint8_t warning, strike; // the EventKinds that begin those states
    uint8_t mount;
} TrapCycle;

// Takes a trap through its states. It is sprung by a blow, or by anything that moves in
// `trigger`; one that runs by the clock warns only while a player can see it. Returns false if
// it has been removed, because what held it up has gone.
bool trap_cycle(Game *game, Thing *trap, const TrapCycle *cycle, Box trigger);

// What sets off a trap: a living player, and anything else that is solid and moving.
bool trap_feels_player(const Player *player);
bool trap_feels_thing(const Game *game, const Thing *thing);

// True while the tile that it is mounted on is there.
bool trap_is_held_up(const Game *game, const Thing *trap, TrapMount mount);

// True on the first tick of its strike.
static inline bool trap_fires(const Thing *trap) {
    return trap->phase == TRAP_STRIKING && trap->timer == 0;
}

// Deals its row's blow to every player and creature in a box, unless rock is in the way.
void trap_strike(Game *game, const Thing *trap, Box area);

// How many open tiles there are in a line from the trap's own, up to `limit`. The caller
// chooses a limit that keeps to the tiles which it may read: see senses.h.
int trap_clearance(const Game *game, const Thing *trap, int dx, int dy, int limit);
