// For tools that move loose things without picking them up.
#pragma once

#include "content/define.h"
#include "game/sim/player/explorer.h"

// What cannot be replaced, such as the owls' egg, is left out: a stray swing must not lose it.
static inline bool loose_is_movable(const Thing *thing) {
    return thing_has(thing, TRAIT_CARRIED) && !thing->holder && !thing->for_sale &&
           kind_rules(thing->kind).worth != WORTH_VITAL;
}

// Makes it the player's doing. To move a thing from its slot is to lift it, as an idol's altar sees
// it.
static inline void loose_disturb(Game *game, Thing *thing, Player *player) {
    const KindRules rules = kind_rules(thing->kind);
    if (thing->untouched && rules.on_lift) {
        rules.on_lift(game, thing, player);
    }
    thing->untouched = false;
    chain_blame(thing, explorer_number(game, player));
}
