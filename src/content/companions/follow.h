// How a companion keeps up. It finds no paths: it heads straight for its leader, stops short of any
// danger underfoot, and once it has lagged for a while, turns up beside them. These use its
// `timer`.
#pragma once

#include "content/define.h"

// Call it first. Returns the nearest living player; or NULL if there is none, or while the
// companion is held or thrown, when it should do nothing.
Player *follow_leader(Game *game, Thing *companion);

// True if a body stands on ground that will last, and not on a lift or among spikes.
bool follow_is_safe_at(const Game *game, const Body *body);

// Puts a companion just behind a player, or at their feet if there is no ground there.
void follow_join(Game *game, Thing *companion, const Player *leader);

// Each runs one tick of following.
void follow_on_foot(Game *game, Thing *companion, const Player *leader);
void follow_on_wing(Game *game, Thing *companion, const Player *leader);
