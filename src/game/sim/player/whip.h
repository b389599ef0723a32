// The whip.
#pragma once

#include "game/sim/player/worn.h"
#include "game/sim/things/harm.h"

// One tick of a swing, if there is one. The wind-up guards the head and back,
// and then the lash reaches ahead.
void whip_swing(Game *game, const Player *player);

static inline bool whip_is_out(const Player *player) {
    return player->whip_ticks > WHIP_SLACK_TICKS;
}

// While it is out. From the player's middle: back over their head in the wind-up, and then ahead.
Box whip_lash(const Player *player);
Blow whip_blow(const Game *game, const Player *player);

static inline int whip_extra_px(const Player *player) {
    return worn_gives(player, PERK_LONG_WHIP) ? TILE_PX : 0;
}
