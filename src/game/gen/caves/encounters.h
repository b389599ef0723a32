// Every third chamber is an encounter. Where one fits, it is a proven room from its region's
// chapter. Otherwise it is a lair: a prize at the hub, and guards on either side.
#pragma once

#include "game/gen/caves/chamber.h"

// Marks the chambers, before the maze is dug. No two are neighbours, since a tunnel needs a chamber
// at one end.
void encounters_choose_sites(FloorPlan *plan);

// Puts a room in place of a marked chamber, or leaves it a lair. The chambers round it must have
// their lakes already.
void encounters_try_room(FloorPlan *plan, Room *site);
