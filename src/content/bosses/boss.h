// What the bosses share. Each stalks a player, warns, and makes a move. A fight has three stages,
// one for each third of the boss's health. In stage n it makes its moves n down to 0, and move 0 is
// the one that can leave it open to the whip. The floor's seed may swap moves 1 and 2. No stage
// ends until its new move has been made, and no blow does more than end one.
//
// A boss passes through rock, never sleeps, and steers by the arena's fixed bounds and not by
// tiles, so it cannot be lost, trapped or left behind. It may touch tiles only near a player.
#pragma once

#include "content/define.h"
#include "game/sim/floor/boss_state.h"

// The frames of a boss's two sheets: as a creature's, with two for lying open.
#define BOSS_POSES .poses = {2, 2, 2, 2, 2, 1, 1}

typedef struct {
    Think *attack;    // runs each tick, with `timer` counting from 1, until it changes the state
    int8_t height_px; // of its feet above the floor, as the move begins
    uint8_t gap_px;   // and from its victim
    bool keeps_gap;   // it is aimed `gap_px` ahead, even if its victim has come nearer
    uint8_t warn_event;
    uint8_t warn_ticks;
} BossMove;

void boss_think(Game *game, Thing *boss, const BossMove moves[BOSS_STAGES]);

// Whips and stomps need an opening. Any other blow that a player is to blame for always hurts,
// but counts treble in an opening; a blast does its full damage only there.
bool boss_take_blow(Game *game, Thing *boss, Blow *blow);

// An `on_touch`. It hurts while it attacks, and can be stomped while it is stuck or open.
bool boss_touch(Game *game, Thing *boss, Player *player);

// Stops it dead, in a new state.
void boss_enter(Thing *boss, BossState state);

// Goes back to stalking, for the next move.
void boss_end_move(Game *game, Thing *boss);

// Breaks the weak tiles of the stage that are within reach of its middle.
void boss_break_stage(Game *game, const Thing *boss, Fixed reach);

// Applies gravity. Returns true, and sets it down, if it has fallen to `y`.
bool boss_fall_to(Thing *boss, Fixed y);

// Lobs a shot to land on the floor at `x`.
void boss_lob(Game *game, const Thing *boss, ThingKind kind, Fixed x);

// Sends a shock wave each way along the floor.
void boss_send_waves(Game *game, const Thing *boss);

#define BOSS_TRAITS                                                                                \
    (TRAIT_LIVING | TRAIT_HOSTILE | TRAIT_HEAVY | TRAIT_FIREPROOF | TRAIT_PHASES | TRAIT_ROAMS)
