// The secret chain. Four shrines each want something, and say where the next
// one is. Each stands on every floor of its chapter until it is content, so
// long as the one before it was.
#include "content/define.h"
#include "content/kinds/npcs.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define VIGIL_TICKS 90

enum { POSED }; // in `memo`: a player held the pose on this tick

static bool next_floor_is_temple(const Game *game) {
    const FloorSpec next = floor_spec(RUN_CAMPAIGN, game->run.floor + 1);
    return next.chapter == CHAPTER_TEMPLE;
}

ThingKind owl_of_floor(const Game *game) {
    static const uint8_t homes[OWL_COUNT] = {CHAPTER_MINES, CHAPTER_GLACIER, CHAPTER_CATACOMBS,
                                             CHAPTER_TEMPLE};
    const int owl = game->npcs.owls_pleased;
    const bool here = game->run.mode == RUN_CAMPAIGN && owl < OWL_COUNT &&
                      homes[owl] == game->plan.spec.chapter &&
                      (homes[owl] != CHAPTER_TEMPLE || next_floor_is_temple(game));
    return here ? (ThingKind)(THING_OWL_OF_CLAY + owl) : THING_NONE;
}

static void please(Game *game, Thing *owl) {
    game->npcs.owls_pleased = (uint8_t)(owl->kind - THING_OWL_OF_CLAY + 1);
    game->npcs.to_hidden_floor = game->npcs.owls_pleased == OWL_COUNT;
    ai_event(game, owl, EVENT_CHIME);
    for (int i = 0; i < game->run.player_count; i++) {
        explorer_show(&game->players[i], owl->kind, READING_TICKS);
    }
}

// `timer` counts how long a player has held a pose.
static void owl_think(Game *game, Thing *owl) {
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

DEFINE_KIND(OWL_OF_CLAY) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "MY SISTER SHIVERS IN THE GLACIER.",
             .entry = "MY GOLDEN CHICK SITS ON AN ALTAR. BRING IT HOME."},
    .rules = {.size_px = {16, 16},
              .health = 1,
              .worth = 40000,
              .traits = TRAIT_ANCHORED | TRAIT_FIREPROOF,
              .think = owl_think,
              .on_touch = owl_on_touch,
              .on_blow = owl_on_blow},
    .look = {.sprite = SPRITE_OWL_SHRINE, .frame = 0, .poses = {1, 1}, .light_px = 48},
};

DEFINE_KIND(OWL_OF_ICE) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "MY BROTHER THIRSTS AMONG THE TOMBS.",
             .entry = "SO COLD. ONE FLASH OF HEAT, HOWEVER RUDE."},
    .rules = {.size_px = {16, 16},
              .health = 1,
              .worth = 40000,
              .traits = TRAIT_ANCHORED | TRAIT_FIREPROOF,
              .think = owl_think,
              .on_touch = owl_on_touch,
              .on_blow = owl_on_blow},
    .look = {.sprite = SPRITE_OWL_SHRINE, .frame = 2, .poses = {1, 1}, .light_px = 48},
};

DEFINE_KIND(OWL_OF_BONE) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "OUR MOTHER WAITS IN THE TEMPLE.",
             .entry = "LOOK UP AT ME AND DO NOT FLINCH. I TAKE ONE DROP."},
    .rules = {.size_px = {16, 16},
              .health = 1,
              .worth = 40000,
              .traits = TRAIT_ANCHORED | TRAIT_FIREPROOF,
              .think = owl_think,
              .on_touch = owl_on_touch,
              .on_blow = owl_on_blow},
    .look = {.sprite = SPRITE_OWL_SHRINE, .frame = 4, .poses = {1, 1}, .light_px = 48},
};

DEFINE_KIND(OWL_OF_GOLD) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "THE NEXT DOOR OPENS ON MY TREASURY.",
             .entry = "THE PROUD PASS BY. THE LOWLY STAY A WHILE."},
    .rules = {.size_px = {16, 16},
              .health = 1,
              .worth = 40000,
              .traits = TRAIT_ANCHORED | TRAIT_FIREPROOF,
              .think = owl_think,
              .on_touch = owl_on_touch,
              .on_blow = owl_on_blow},
    .look = {.sprite = SPRITE_OWL_SHRINE, .frame = 6, .poses = {1, 1}, .light_px = 48},
};
