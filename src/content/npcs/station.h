// A station serves each player once. Its `phase` has a bit for each whom it has served.
#pragma once

#include "content/define.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

// Shows its words to a player who touches it. Returns true if they ask, and are to be served now.
static inline bool station_serves(Game *game, Thing *station, Player *player) {
    const unsigned bit = explorer_bit(game, player);
    if (station->phase & bit) {
        return false;
    }
    explorer_show(player, station->kind, GLANCE_TICKS);
    if (!(player->input & MOVE_UP)) {
        return false;
    }
    station->phase |= (uint8_t)bit;
    station->untouched = false;
    ai_event(game, station, EVENT_CHIME);
    return true;
}
