// Noise, which the Archive's creatures and traps listen for. It has a place and a reach, and rock
// does not stop it. It comes from two sources:
//
// - A player, for as long as they run, crack a whip or reload a gun. That is read from their state.
// - An echo: a short-lived thing that marks any other noise, such as a pot breaking.
//
// Listeners look for noise themselves, so nothing has to know what kinds of them there are.
#pragma once

#include "content/define.h"
#include "game/sim/things/ai.h"

// How far a noise carries across, in tiles. It goes three quarters as far up and down.
typedef enum {
    NOISE_NONE = 0,
    NOISE_SOFT = 4,
    NOISE_PLAIN = 6,
    NOISE_LOUD = 9,
    NOISE_DIN = 14,
} Loudness;

#define NOISE_ECHO_TICKS 12 // how long an echo lasts

// A noise, as a listener hears it.
typedef struct {
    Fixed x, y;
    Fixed vx; // of whoever is making it
    bool heard;
} Noise;

// What a player is making at this moment, whether or not it is muffled.
Loudness noise_of_player(Game *game, const Player *player);

// True near a blotter, where no noise carries to anything but the blotter.
bool noise_is_muffled(Game *game, Fixed x, Fixed y);

// Leaves an echo at the middle of a body. In a crowded pool there is none.
void noise_make(Game *game, const Body *at, Loudness loudness);

// The same, and it adds `cost` to the gauge of a player, unless it is muffled.
void noise_make_by(Game *game, const Body *at, Loudness loudness, Player *maker, int cost);

// Adds to a player's gauge, in the Archive only.
void noise_charge(const Game *game, Player *player, int cost);

// What reaches a thing: an echo for choice, so that a decoy works even for a runner. A thing
// listens on one tick in four, and only while a player is in sight, so that no attack begins off
// screen.
Noise noise_listen(Game *game, const Thing *listener);

// The rule holds in the Archive, unless the run is Calm.
static inline bool noise_is_the_rule(const Game *game) {
    return game->plan.spec.chapter == CHAPTER_ARCHIVE && !game->run.calm;
}
