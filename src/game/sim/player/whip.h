// The whip.
#pragma once

#include "content.h"
#include "game/sim/player/worn.h"

// One tick of a swing, if there is one. The wind-up guards the head and back,
// and then the lash reaches ahead.
void whip_swing(Game *game, const Player *player);

static inline int whip_extra_px(const Player *player) {
    return worn_has(player, THING_LONG_LASH) ? TILE_PX : 0;
}
