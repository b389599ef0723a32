// The whip.
#pragma once

#include "game/sim/player/worn.h"

// One tick of a swing, if there is one. The wind-up guards the head and back,
// and then the lash reaches ahead.
void whip_swing(Game *game, const Player *player);

static inline int whip_extra_px(const Player *player) {
    return worn_gives(player, PERK_LONG_WHIP) ? TILE_PX : 0;
}
