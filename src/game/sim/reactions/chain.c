#include "game/sim/reactions/chain.h"

#include "game/sim/things/kind.h"

static void note_link(Game *game, ThingKind kind, int links) {
    Chain *chain = &game->chain;
    if (game->floor_ticks - chain->last_tick > BLAME_TICKS) {
        *chain = (Chain){.most_links = chain->most_links};
    }
    chain->last_tick = game->floor_ticks;
    chain->links = (uint8_t)int_max(chain->links, links);
    chain->most_links = (uint8_t)int_max(chain->most_links, links);
    if (links <= COUNT_OF(chain->kinds)) {
        ThingKind *noted = &chain->kinds[links - 1];
        *noted = *noted == THING_NONE || *noted == kind ? kind : CHAIN_MIXED_KINDS;
    }
}

void chain_pass(Game *game, Thing *thing, Blame blame) {
    // Treasure does nothing to anything, so it is no link.
    if (blame == BLAME_NOBODY || thing_has(thing, TRAIT_COLLECTED)) {
        return;
    }
    chain_blame(thing, blame_next(blame));
    const int links = blame_links(thing->blame);
    note_link(game, thing->kind, links);
    if (links >= CHAIN_NOTABLE_LINKS) {
        events_add(&game->events, EVENT_CHAIN, links, thing->body.x, body_box(&thing->body).top);
    }
}
