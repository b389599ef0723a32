// Worn gear cannot be taken off, so a piece that has a drawback must not be put on by accident.
#pragma once

#include "content/define.h"
#include "game/sim/player/explorer.h"

// Its `on_touch`: it shows its text, and is collected only with up held.
static inline bool opt_in_on_touch(Game *game, Thing *piece, Player *player) {
    (void)game;
    if (worn_has(player, piece->kind) || (player->input & MOVE_UP)) {
        return false;
    }
    explorer_show(player, piece->kind, GLANCE_TICKS);
    return true;
}
