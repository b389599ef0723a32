// Proves a room, in every mix of its chance tiles and blocks and with every
// set of its ports sealed: from wherever a player can come to rest in it, its
// spot and each open way out can be reached, unharmed and without tools.
//
// Rooms that pass can be joined port to port with no further search. A side
// port is reached by standing in it, so the next step is level ground. A drop
// is proven with the deepest landing that any room may have, and every room
// must catch a fall within that depth, so falls never add up.
#pragma once

#include "tools/rooms/proof/trial.h"

// Gives a Verdict for every mix, if there are few. Otherwise see by_cluster.h: it gives one for
// each fault, and if the room holds, for each of some random whole mixes. Blocks may then be left
// out.
GArray *design_survey(Design *design, int cross_checks);

// The error is the first fault that is not excused.
bool design_prove(Design *design, GError **error);
