// While friends live, a dead player haunts them: flying through rock, lighting
// the way, and blowing gusts that stun creatures and put out fires.
#pragma once

#include "game/sim/game.h"

#define GHOST_RISE_TICKS 60 // after death
#define GUST_TICKS 120      // `gust_ticks` counts down from this; then it may blow again

static inline bool ghost_is_abroad(const Game *game, const Player *player) {
    return player->status == PLAYER_DEAD && player->status_ticks >= GHOST_RISE_TICKS &&
           game->phase == PHASE_PLAYING && game->run.player_count > 1;
}

void ghost_step(Game *game, Player *player, Input input, Input pressed);
