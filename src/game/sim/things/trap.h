// A trap is a thing that is fixed to rock, and goes round the phases of ai.h. One whose cycle has
// `idle_ticks` goes off by the clock. Any other waits for something to move in its trigger box.
//
//     static void think(Game *game, Thing *spike) {
//         const Box box = body_box(&spike->body);
//         if (trap_run(game, spike, &cycle, TRAP_ON_FLOOR, box) && spike->phase == AI_STRIKE) {
//             trap_strike(game, spike, box);
//         }
//     }
//
// Its rules have `.traits = TRAP_TRAITS`, `.on_blow = trap_on_blow`, and a health of 1.
#pragma once

#include "game/sim/things/ai.h"

#define TRAP_TRAITS (TRAIT_ANCHORED | TRAIT_HOSTILE | TRAIT_FIREPROOF)
#define TRAP_NO_TRIGGER ((Box){0})

typedef enum { TRAP_ON_FLOOR, TRAP_ON_ROOF, TRAP_ON_WALL } TrapMount;

// Any state of a trap's own must start with this.
typedef struct {
    bool jolted; // by a blow, since its last tick
} Trap;
KIND_STATE(Trap, trap_of);

// A trap's `ai_run`. A blow springs it anywhere, but the trigger works only while a player is in
// sight, so they either find it set or see what sprang it. Returns false if the trap has been
// removed, because the tile that it was mounted on has gone.
bool trap_run(Game *game, Thing *trap, const AiCycle *cycle, TrapMount mount, Box trigger);

// Blasts and boulders wreck a trap. Any other blow that does damage springs it.
bool trap_on_blow(Game *game, Thing *trap, Blow *blow);

// What sets off a trap: a living player, and anything else that is solid and moving.
bool trap_feels_player(const Player *player);
bool trap_feels_thing(const Game *game, const Thing *thing);

// True while the tile that it is mounted on is there.
bool trap_is_held_up(const Game *game, const Thing *trap, TrapMount mount);

// Deals its kind's damage to every player and creature in a box, unless rock is in the way.
void trap_strike(Game *game, const Thing *trap, Box area);

// Throws upward every player on foot, light creature and loose item in a box.
void trap_toss(Game *game, Box area, Fixed speed);

// How many open tiles there are in a line from the trap's own, up to `limit`. The caller
// chooses a limit that keeps to the tiles which it may read: see ai_senses.h.
int trap_clearance(const Game *game, const Thing *trap, int dx, int dy, int limit);
