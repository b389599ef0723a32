// One hash of all that floors take from the rooms, so that any change to them is noticed.
#pragma once

#include "tools/rooms/design.h"

// Covers each room's place in the list, role, chapters, marks and blocks. It leaves out what cannot
// change a floor: file names, comments, the words of signs, and how the ROM stores it all.
char *designs_fingerprint(const GPtrArray *designs);

// The same for one room, whatever its role and chapters.
char *design_tiles_fingerprint(const Design *design);
