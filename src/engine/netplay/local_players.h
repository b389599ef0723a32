// Who is at this console. That differs between peers, so an answer may decide what is drawn, heard,
// logged or saved, and must never reach the state.
//
//     #include "engine/netplay/local_players.h"
//
//     int player_to_follow(int player_count) {
//         const unsigned here = players_local(player_count);
//         return here ? __builtin_ctz(here) : 0;
//     }
#pragma once

#include "engine/util.h"
#include "ffi/zx.h"

// A bit for each.
static inline unsigned players_local(int player_count) {
    return zx_local_player_mask() & ((1U << player_count) - 1);
}

// True if there is no peer to differ from.
static inline bool players_are_all_local(int player_count) {
    return players_local(player_count) == (1U << player_count) - 1;
}
