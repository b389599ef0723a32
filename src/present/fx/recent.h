// What has just happened to each player, kept for as long as it takes to read about it. The game
// forgets sooner: with Assist, a dead player is back in under two seconds.
#pragma once

#include "game/app/app.h"

#define RECENT_DEATH_TICKS (5 * TICKS_PER_SECOND)
#define RECENT_PURCHASE_TICKS (3 * TICKS_PER_SECOND)

typedef struct {
    uint16_t death_ticks, purchase_ticks; // these count down, and only while the floor is shown
    uint16_t cause;                       // of the death
    ThingKind bought;
} Recent;

// One tick in which there is a floor.
void recent_step(Recent recent[MAX_PLAYERS], const Game *game);

// False once a run is over or has just begun, when what happened before no longer matters.
static inline bool recent_outlasts_floor(const App *app) {
    return app->screen == SCREEN_PLAY && app->game.run_ticks > 0;
}
