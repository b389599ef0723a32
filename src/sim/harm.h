// One rule for every blow: whips, stomps, darts, stones, boulders and blasts
// all act on players, creatures and pots through these.
#pragma once

#include "sim/game.h"

#define DAMAGE_DEADLY 99

typedef struct {
    int damage;
    int cause;      // a Cause
    Fixed from_x;   // what is hit flies away from here,
    Fixed force;    // this fast
    int stun_ticks; // for players
    bool pierces;   // it hurts even what has only just been hit
} Blow;

// Each returns false if the blow did nothing. A thing may have been removed by it.
bool harm_player(Game *game, Player *player, Blow blow);
bool harm_thing(Game *game, Thing *thing, Blow blow);

// Strikes everything in a box except one thing and a set of players, a bit for
// each. Returns true if it hurt anything.
bool harm_area(Game *game, Box area, Blow blow, const Thing *spared, unsigned spared_players);

// Removes a thing violently, and drops what was inside.
void harm_destroy(Game *game, Thing *thing);

// A crouching player can duck a dart.
Box harm_player_box(const Player *player);
