// Makes a room playable by itself, as a whole floor for the authored builder.
#pragma once

#include "tools/rooms/design.h"

// Gives a Design for each way into the room. Each has a porch outside that port, far enough
// away that the room keeps its creatures, and has the other ports bricked up. A whole floor
// stays as it is.
GPtrArray *stage_designs(const Design *room, GError **error);
