// A bot that follows the prover's way through a floor in the running game, with
// no bombs or ropes. It knows no creature or trap. Instead it tries each
// move on a copy of the game, and if that goes badly it lines up exactly,
// waits, or takes another; and it whips whatever hostile thing is in reach.
#pragma once

#include "tools/bot/pilot.h"

typedef enum { ROUTE_FINISHED, ROUTE_DIED, ROUTE_STUCK } RouteResult;

// For measures of how hard or long a floor is.
#define USUAL_LAPSE_PERCENT 50

// Plays from a floor's start until the next is entered or the run is over. On
// `lapse_percent` of its moves it acts without looking, as people do. With no
// lapses, in Calm, it is never hurt.
RouteResult router_play_floor(Pilot *pilot, int lapse_percent);
