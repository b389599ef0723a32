// Which creatures gear may take liberties with. Bosses and bailiffs are never among them.
#pragma once

#include "content/define.h"

#define LESSER_MOST_HEALTH 4

// One that can be lulled, lured, bagged or moved about.
static inline bool victim_is_lesser(const Thing *thing) {
    return thing_is_creature(thing) && !thing->holder &&
           !thing_has(thing, TRAIT_HEAVY | TRAIT_ANCHORED | TRAIT_FIXED | TRAIT_PHASES) &&
           kind_rules(thing->kind).health <= LESSER_MOST_HEALTH;
}

// One whose death can earn a reward. What leaves no body may come back, or be summoned without end.
static inline bool victim_has_bounty(const Thing *thing) {
    return thing_is_creature(thing) && !thing_has(thing, TRAIT_NO_BODY | TRAIT_PHASES);
}

// Stuns a lesser creature where it is, for about so many ticks, unless it is stunned already or has
// just come round. Returns true if it did.
static inline bool victim_stun(Game *game, Thing *thing, int ticks, Blame blame) {
    if (thing->stun_ticks > 0 || thing->steady_ticks > 0 || !victim_is_lesser(thing)) {
        return false;
    }
    harm_thing(game, thing, (Blow){.stun_ticks = ticks / 3, .blame = blame});
    if (thing->stun_ticks > 0) {
        body_launch(&thing->body, 0, 0);
    }
    return thing->stun_ticks > 0;
}
