// How the bot fights a boss, knowing nothing about it: it imagines a few random
// flurries of running, jumping and whipping, starts on the one that hurts the
// boss most and itself least, and thinks again.
#pragma once

#include "tools/bot/pilot.h"

// Returns when the exit opens, the player dies, or ten minutes have gone.
void duel_fight(Pilot *pilot, int lapse_percent);
