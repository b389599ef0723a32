// Shows that crushers can be got past. The search itself sees them at home, as wall.
//
// A place that no crusher reaches is a shelter, where a player can wait for the right moment. From
// each shelter whose way on comes near a crusher, macros are played one after another with the
// crushers running, and must end unharmed in a shelter that is nearer the goal. They may not
// touch a cluster of choices; the caller must keep any move that does away from the crushers.
#pragma once

#include "tools/prove/prover.h"

// It must work from two moments this far apart, so that no exact tick has to be hit.
#define CROSSING_SLACK_TICKS 15

// Call it after a search that succeeded. Returns true if there is a crossing from every shelter in
// `from`; else gives one that has none. Decks among the lifts are ignored.
//
// Crushers keep time by where they are, so several may run differently in a mirror image of the
// tiles. With `mirrored_too`, they must be passable that way as well.
bool crossings_all_work(Prover *prover, Box from, const Lift *lifts, int lift_count,
                        bool mirrored_too, Place *stuck);
