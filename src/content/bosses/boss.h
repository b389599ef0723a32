// What the bosses share. Each stalks a player, warns, and makes a move. In stage n it makes
// its moves n down to 0, and move 0 is the one that can leave it open.
//
// A boss phases and never sleeps, and steers by the arena's stage and not by tiles, so it
// cannot be lost, trapped or left behind.
#pragma once

#include "content/define.h"
#include "game/sim/things/ai_senses.h"

// A boss's `phase`. It hurts by touch only while attacking.
typedef enum {
    BOSS_WAITING,
    BOSS_STALKING,
    BOSS_WARNING,
    BOSS_ATTACKING, // `timer` counts up from 1
    BOSS_FALLING,   // to the floor, where it lies open
    BOSS_STUCK,     // a stomp or a blast will open it
    BOSS_OPEN,      // whips and stomps hurt it
    BOSS_DYING,
} BossState;

// Its `memo`: the move that it is on, and where that is aimed, which is fixed at the warning.
enum { BOSS_MOVE, BOSS_AIM_PX };

// The Great Plumb's moves. Its chain is drawn by them.
enum { PLUMB_DROP, PLUMB_SWING, PLUMB_POUR };

// The poses of every boss's row.
enum { BOSS_POSE_CALM, BOSS_POSE_WARNING, BOSS_POSE_ATTACKING, BOSS_POSE_OPEN };

typedef struct {
    Think *attack;    // each tick, until it calls boss_end_move or changes the state
    int8_t height_px; // of its feet above the floor, as the move begins
    uint8_t gap_px;   // and from its victim
    bool keeps_gap;   // it is aimed `gap_px` ahead, even if its victim has come nearer
    uint8_t warning;  // an EventKind
    uint8_t warning_ticks;
} BossMove;

void boss_think(Game *game, Thing *boss, const BossMove moves[BOSS_STAGES]);

// Whips and stomps need an opening. Blasts always tell, and so does any other blow by a player,
// which counts treble in an opening.
bool boss_take_blow(Game *game, Thing *boss, Blow *blow);
bool boss_touch(Game *game, Thing *boss, Player *player);

// Stops it dead, in a new state.
void boss_enter(Thing *boss, BossState state);
void boss_end_move(Game *game, Thing *boss);

// Applies gravity. Returns true, and sets it down, if it has fallen to `y`.
bool boss_fall_to(Thing *boss, Fixed y);

// Lobs a shot to land on the floor at `x`.
void boss_lob(Game *game, const Thing *boss, ThingKind kind, Fixed x);

#define BOSS_TRAITS                                                                                \
    (TRAIT_LIVING | TRAIT_HOSTILE | TRAIT_HEAVY | TRAIT_FIREPROOF | TRAIT_PHASES | TRAIT_ROAMS)
