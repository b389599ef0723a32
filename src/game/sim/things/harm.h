// One rule for every blow: whips, stomps, darts, stones, fire, boulders and
// blasts all act on players, creatures and pots through these.
#pragma once

#include "game/sim/game.h"

#define DAMAGE_BLAST 10 // and a boulder's
#define DAMAGE_DEADLY UINT8_MAX

// A player who has been hurt is safe for this long from all but blows that pierce. While their
// `shield_ticks` is greater still, as gear can make it, only what is deadly can hurt them.
#define SHIELD_TICKS 75

// Fire costs one health at the end of each half of this, unless water puts it out first.
#define BURN_TICKS 150

#define STRUCK_TICKS 14        // a thing is safe for this long after a blow
#define STEADY_TICKS 70        // and from stunning for this long after it comes round
#define MISSILE_SPEED FIXED(3) // from which a thing that flies hurts what it hits

typedef struct {
    int damage;
    int cause;      // a Cause
    Fixed from_x;   // what is hit flies away from here,
    Fixed force;    // this fast
    int stun_ticks; // creatures lie stunned three times as long, and can then be carried
    bool pierces;   // it hurts even what has only just been hit, and moves treasure and stones
    bool ignites;
    uint8_t player; // who struck, threw or fired it, from 1; or 0
    Blame blame;    // who set it off, if that was less direct
} Blow;

static inline Blame harm_blame(const Blow *blow) {
    return blow->blame ? blow->blame : blow->player;
}

// The blow that a thing deals by touch, from its row. The faster it goes, the harder it knocks.
Blow harm_blow_of(const Thing *thing);

// The blow that ends each half of a burn.
#define BLOW_OF_FIRE(blamed) ((Blow){.damage = 1, .cause = (blamed), .pierces = true})

// Each returns false if the blow did nothing. A thing may have been removed by it.
// Without friendly fire, the only blows by one player that hurt another are those that pierce.
bool harm_player(Game *game, Player *player, Blow blow);
bool harm_thing(Game *game, Thing *thing, Blow blow);

#define ALL_PLAYERS ((1U << MAX_PLAYERS) - 1)

// Strikes everything in a box except one thing and a set of players, a bit for
// each. The blow spreads from `source`, and rock shelters what is behind it.
// Returns true if it hurt anything.
bool harm_area_from(Game *game, Box source, Box area, Blow blow, const Thing *spared,
                    unsigned spared_players);

// The same, with no shelter: for a body's own touch, or a blast that breaks the rock.
static inline bool harm_area(Game *game, Box area, Blow blow, const Thing *spared,
                             unsigned spared_players) {
    return harm_area_from(game, area, area, blow, spared, spared_players);
}

// Removes a thing violently, and drops what was inside.
void harm_destroy(Game *game, Thing *thing);

// Runs one tick of a body's burning: water ends it, and it spreads to whatever
// the body touches. Returns true when the fire should do its damage.
bool harm_burn(Game *game, uint8_t *burn_ticks, const Body *body, Blame blame);

// A player who has been sent flying bowls over whatever is in their way.
void harm_bowl_over(Game *game, const Player *player);

// A crouching player can duck a dart.
Box harm_player_box(const Player *player);
