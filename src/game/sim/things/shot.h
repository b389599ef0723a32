// Darts, mud, rivets and all else that has TRAIT_SHOT. So that none comes from off the screen, a
// shot remembers where it began: it hurts nobody who cannot see that place, and it breaks once it
// has gone too far for anyone to. That fills its KIND_STATE, so a shot has no state of its own.
#pragma once

#include "game/sim/things/ai_senses.h"

#define SHOT_TICKS 90 // long enough for any arc

// Fires a thing from the middle of another, which it cannot hit as it leaves, and sets its `timer`
// to `ticks`. Returns NULL if the pool or the rock has no room for it.
Thing *shot_fire(Game *game, const Thing *from, ThingKind kind, Fixed vx, Fixed vy, int ticks);

// Throws one in an arc that ends (dx, dy) away, in `flight_ticks`.
void shot_lob(Game *game, const Thing *from, ThingKind kind, Fixed dx, Fixed dy, int flight_ticks);

// Makes a shot count its range from where it now is.
void shot_begin_here(Thing *shot);

// True if a player with this body can see where a shot began.
bool shot_began_in_sight_of(const Thing *shot, const Body *body);

// True once it is out of range across or below. An arc may go higher, since it comes down again.
bool shot_is_spent(const Thing *shot);
