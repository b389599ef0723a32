// What the game's events look like: particles, shake, and the cameras. This is
// stepped in update(), alike on every peer, so it rolls back with the game and
// render() has nothing to remember. The game never reads it.
#pragma once

#include "game/app/app.h"
#include "present/fx/camera.h"
#include "present/fx/particles.h"
#include "present/fx/recent.h"

typedef struct {
    uint32_t tick; // the clock of every animation in the world; stops while paused
    Cameras cameras;
    Bursts bursts;
    Recent recent[MAX_PLAYERS]; // last, as the only part that outlasts a floor
} Fx;
_Static_assert(sizeof(Fx) <= 3072, "effects are over their share of memory");

// `fx` starts all zero. Call this after each app_step().
void fx_step(Fx *fx, const App *app);

// A victim knocked farther than this is drawn where it is.
#define HIT_PAUSE_REACH_PX 32

// The burst that holds a victim's picture still, or NULL. The game itself never pauses.
const Burst *fx_hit_pause(const Fx *fx, BurstKind kind, int victim, const Body *body);

// False while there are no tiles or things to look at.
static inline bool fx_has_floor(const Game *game) {
    return game->phase != PHASE_NONE && game->phase != PHASE_ARRIVING;
}
