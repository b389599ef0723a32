// The sinkhole's rule. Jump, pressed afresh in mid-air and held, brakes a fall to a safe speed for
// as long as the player's breath lasts. Breath comes back on landing, in water and with a stomp.
// At full speed a player smashes through what a stomp would kill. Each creature smashed and each
// gold leaf caught adds to a streak, and pays more than the last; braking or landing ends it.
#pragma once

#include "content/define.h"

#define UPDRAFT_BRAKED_SPEED FIXED(2)
#define UPDRAFT_FULL_SPEED FIXED_RATIO(15, 2) // reached in a fall of five tiles
#define UPDRAFT_STREAK_GOLD 50                // times the length of the streak before this one

static inline bool updraft_at_full_speed(const Player *player) {
    return player->mover.body.vy >= UPDRAFT_FULL_SPEED;
}

// `gauge` is how much breath has been used.
static inline void updraft_restore_breath(Player *player) {
    player->gauge = 0;
}

// Adds to the streak and pays for it, if the player is falling freely.
void updraft_extend_streak(Game *game, Player *player);

// For a creature's `on_touch`: if this is a stomp at less than full speed, the player springs off
// with fresh breath and does no harm, and the result is true.
bool updraft_spring_off(Game *game, const Thing *thing, Player *player);
