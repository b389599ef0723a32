// A bot that follows the prover's way through a floor in the running game, with
// no bombs or ropes. It knows no creature or trap. Instead it tries each
// move on a copy of the game, and if that goes badly it lines up exactly,
// waits, or takes another; and it whips whatever hostile thing is in reach.
#pragma once

#include "tools/bot/bot.h"
#include "tools/bot/pilot.h"

typedef enum { ROUTE_FINISHED, ROUTE_DIED, ROUTE_STUCK, ROUTE_OFF_TRAIL } RouteResult;

// Plays from wherever the player is until the next floor is entered or the run is over. With no
// lapses, in Calm, it is never hurt.
RouteResult router_play_floor(Pilot *pilot, Bot bot);

// Goes through the exit, if that is open, and stops there.
RouteResult router_reach_exit(Pilot *pilot, Bot bot);

// Goes to rest in a box of tiles, if that needs no key.
RouteResult router_go_to(Pilot *pilot, Bot bot, Box tiles);

// The same, but it fetches keys while it has no way there, and gives up when none is left.
RouteResult router_seek(Pilot *pilot, Bot bot, Box tiles);
