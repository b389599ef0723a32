// The secret chain. Four shrines each want something, and say where the next
// one is. Each stands on every floor of its chapter until it is content, so
// long as the one before it was.
#include "sim/explorer.h"
#include "sim/kinds/folk.h"
#include "sim/senses.h"

#define VIGIL_TICKS 90

enum { POSED }; // in `memo`: a player held the pose on this tick

static bool next_floor_is_temple(const Game *game) {
    const FloorSpec next = floor_spec(RUN_CAMPAIGN, game->run.floor + 1);
    return next.chapter == CHAPTER_TEMPLE;
}

ThingKind owl_of_floor(const Game *game) {
    static const uint8_t homes[OWL_COUNT] = {CHAPTER_MINES, CHAPTER_GLACIER, CHAPTER_CATACOMBS,
                                             CHAPTER_TEMPLE};
    const int owl = game->folk.owls_pleased;
    const bool here = game->run.mode == RUN_CAMPAIGN && owl < OWL_COUNT &&
                      homes[owl] == game->plan.spec.chapter &&
                      (homes[owl] != CHAPTER_TEMPLE || next_floor_is_temple(game));
    return here ? (ThingKind)(THING_OWL_OF_CLAY + owl) : THING_NONE;
}

static void please(Game *game, Thing *owl) {
    game->folk.owls_pleased = (uint8_t)(owl->kind - THING_OWL_OF_CLAY + 1);
    game->folk.to_hidden_floor = game->folk.owls_pleased == OWL_COUNT;
    senses_event(game, owl, EVENT_CHIME);
    for (int i = 0; i < game->run.player_count; i++) {
        explorer_show(&game->players[i], owl->kind, READING_TICKS);
    }
}

// `timer` counts how long a player has held a pose.
void owl_think(Game *game, Thing *owl) {
    owl->pose = owl_is_content(game, owl->kind);
    owl->timer = owl->memo[POSED] ? owl->timer + 1 : 0;
    owl->memo[POSED] = 0;
}

static bool keeps_vigil(Thing *owl, bool posing) {
    if (posing) {
        owl->memo[POSED] = 1;
    }
    return posing && owl->timer >= VIGIL_TICKS;
}

static bool owl_on_touch(Game *game, Thing *owl, Player *player) {
    explorer_show(player, owl->kind, GLANCE_TICKS);
    if (owl_is_content(game, owl->kind)) {
        return true;
    }
    Thing *held = things_find(&game->things, player->held);
    if (owl->kind == THING_OWL_OF_CLAY && held && held->kind == THING_IDOL) {
        things_remove(&game->things, held);
        please(game, owl);
    } else if (owl->kind == THING_OWL_OF_BONE &&
               keeps_vigil(owl, player->look_ticks < 0 && player->health > 1)) {
        player->health--; // never the last
        explorer_event(game, player, EVENT_HURT);
        please(game, owl);
    } else if (owl->kind == THING_OWL_OF_GOLD && keeps_vigil(owl, player->mover.crouching)) {
        please(game, owl);
    }
    return true;
}

static bool owl_on_blow(Game *game, Thing *owl, Blow *blow) {
    const bool hot = blow->ignites || blow->cause == CAUSE_BLAST;
    if (owl->kind == THING_OWL_OF_ICE && hot && !owl_is_content(game, owl->kind)) {
        please(game, owl);
    }
    blow->damage = 0;
    return false;
}

const Reactions owl_reactions = {.on_touch = owl_on_touch, .on_blow = owl_on_blow};
