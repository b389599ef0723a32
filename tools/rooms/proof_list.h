// What proofs have left out of rooms, kept as a key file, so that the bank can be packed without
// proving every room again. A room's group is named by a hash of its tiles and blocks, so an entry
// cannot be stale, and lists may be joined end to end.
#pragma once

#include "tools/rooms/design.h"

void proof_list_add(GKeyFile *list, const Design *proven);

// Leaves out what the list says. Returns false if it does not have the room.
bool proof_list_apply(GKeyFile *list, Design *design);
