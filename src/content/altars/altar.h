// The altars belong to the Glutton, which eats what it is given and remembers it for the whole run.
// They have nothing to do with the curse on an idol's altar, in content/traps.
//
// favour.c keeps the account, glutton.c is the altar itself, and teeth.c is the punishment.
#pragma once

#include "content/define.h"

// The gifts, in the order in which they are earned. Each one after these is a heart.
enum { GIFT_SUPPLIES, GIFT_GEAR, GIFT_HEALTH, GIFT_STOMACH, GIFT_COUNT };

#define ALTAR_HELPINGS 5 // of bodies, creatures and gold, that one altar has room for
#define ALTAR_GOLD 2000  // in one helping
#define ALTAR_GRUDGE 8   // the favour that makes good one desecration
#define ALTAR_MOST_GRUDGE 24
#define TEETH_DUE_TICKS (20 * TICKS_PER_SECOND) // into each floor, while there is a grudge

// In `Altars.flags`, above a bit for each player who has eaten on this floor.
enum { ALTAR_TOOK_APPRENTICE = 1 << MAX_PLAYERS };

typedef struct {
    uint8_t favour; // stops at its limit
    uint8_t gifts;  // given so far
    uint8_t grudge; // offerings pay this off before they earn anything
    uint8_t flags;
} Altars;
FEATURE_STATE(Altars, altars_of, ALTARS);

static inline int altar_favour(const Game *game) {
    return altars_of(game)->favour;
}

static inline bool altar_is_angry(const Game *game) {
    return altars_of(game)->grudge > 0;
}

static inline bool altar_has_taken_apprentice(const Game *game) {
    return altars_of(game)->flags & ALTAR_TOOK_APPRENTICE;
}

// The favour that earns a gift: 6, 16, 32 and 56, and then 20 more for each.
static inline int altar_favour_for(int gift) {
    switch (gift) {
    case GIFT_SUPPLIES:
        return 6;
    case GIFT_GEAR:
        return 16;
    case GIFT_HEALTH:
        return 32;
    default:
        return 56 + 20 * (gift - GIFT_STOMACH);
    }
}

// The rest is for the files of this folder.

void altar_credit(Game *game, int favour);

// Gives the next gift to each living player. Returns false if none has been earned.
bool altar_give(Game *game, const Thing *altar);

// The kind whose `epitaph` says how the party stands, or THING_NONE before any offering.
ThingKind altar_mood(const Game *game);

// Shows a player the `epitaph` of such a kind.
void altar_say(Player *player, ThingKind words, int ticks);

// Sends a set of teeth after the party, except in Calm.
void teeth_release(Game *game, Fixed x, Fixed y);

// A caption's `name` and `epitaph`. With no `entry`, they stay out of the journal.
#define ALTAR_WORDS(...)                                                                           \
    {                                                                                              \
        .text = {__VA_ARGS__}, .rules = {.size_px = {2, 2}, .traits = TRAIT_FIXED }                \
    }
