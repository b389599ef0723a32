// A bot that follows the chain of secrets: it pleases each owl, fetches the egg, and carries it to
// its door. It knows each riddle's answer. An owl that it cannot get to, or get away from, it
// leaves for the next floor.
#pragma once

#include "tools/bot/router.h"

// True if a branch has a chapter whose door needs a key.
bool seeker_is_needed(ChapterSet branch);

// As `router_play_floor`, with no lapses. It spends a bomb on one owl, and 1 health on another.
// Gives ROUTE_OFF_TRAIL once an owl or the egg has been left behind for good.
RouteResult seeker_play_floor(Pilot *pilot);
