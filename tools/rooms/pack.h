// Writes the ROM bank that game/gen/room_format.h describes.
#pragma once

#include "tools/rooms/design.h"

// Packs the designs, and the mirror image of each room that is not its own.
// Every chapter that has rooms must have a junction among them: a plain room of
// one cell with all eight ports two-way, which the generator can always fall back on.
GByteArray *pack_designs(const GPtrArray *designs, GError **error);
