// How the bot fights a boss, knowing nothing about it: on a copy of the game it tries a few
// random attacks, each some running, jumping and whipping. It starts on the one that hurts the boss
// most and itself least, and then chooses again. One that never looks ahead just runs at the
// boss, whipping.
#pragma once

#include "tools/bot/bot.h"
#include "tools/bot/pilot.h"

// Returns when the exit opens, the player dies, or ten minutes have gone.
void duel_fight(Pilot *pilot, Bot bot);
