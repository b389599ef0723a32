// The Nest's rule. Loose things have a third of their weight, so they fly far and sink slowly, and
// a player in mid-air can jump off one. Its creatures catch, carry and chase what drifts.
#pragma once

#include "content/define.h"
#include "game/sim/things/ai.h"

#define DRIFT_GRAVITY (BODY_GRAVITY / 3)
#define DRIFT_FALL_SPEED FIXED_RATIO(5, 4)

// True of what nobody holds or sells, and only physics moves: items, bodies and stunned creatures.
bool drift_is_loose(const Thing *thing);

// The loose thing in a box that is off the ground and nearest the box's middle; or NULL.
Thing *drift_find(Game *game, Box box);

// Keeps a loose thing at a bird for one tick, `dy` below its feet or as near as rock allows. It
// stays a thing of its own, so a fuse burns on, and it drops as soon as the calls stop.
void drift_hold(Game *game, const Thing *bird, Thing *thing, Fixed dy);

// Sends a loose thing flying as a creature's missile, which does not hit the creature.
void drift_fling(Game *game, const Thing *from, Thing *thing, Fixed vx, Fixed vy);

// Makes a player float upward while their gauge runs down. Outside the Nest it does nothing.
void drift_lift_player(const Game *game, Player *player);
