#include "content/npcs/owl.h"

#include "game/chapter.h"
#include "game/sim/floor/spots.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define VIGIL_TICKS 90
#define FIRST_SPOT_SALT 32

typedef struct {
    bool posed; // a player held the pose on this tick; `timer` counts for how long
} Owl;
KIND_STATE(Owl, owl_of);

static const ThingKind chain[OWL_COUNT] = {THING_OWL_OF_CLAY, THING_OWL_OF_ICE, THING_OWL_OF_BONE,
                                           THING_OWL_OF_GOLD};

static int place_in_chain(ThingKind owl) {
    int place = 0;
    while (place < OWL_COUNT - 1 && chain[place] != owl) {
        place++;
    }
    return place;
}

bool owl_is_content(const Game *game, ThingKind owl) {
    return owls_of(game)->pleased > place_in_chain(owl);
}

// The last owl's treasury takes the place of the next floor, which must be of the same chapter.
ThingKind owl_of_floor(const Game *game) {
    const Chapter chapter = game->plan.spec.chapter;
    const int place = owls_of(game)->pleased;
    if (game->run.mode != RUN_CAMPAIGN || place >= OWL_COUNT ||
        chain[place] != chapter_spawns(chapter).shrine) {
        return THING_NONE;
    }
    const bool last = place == OWL_COUNT - 1;
    if (last && floor_spec(floor_id(RUN_CAMPAIGN, game->run.floor + 1)).chapter != chapter) {
        return THING_NONE;
    }
    return chain[place];
}

static void settle(Game *game) {
    const ThingKind owl = owl_of_floor(game);
    if (owl != THING_NONE) {
        spots_settle(game, owl, FIRST_SPOT_SALT + owls_of(game)->pleased);
    }
}

DEFINE_FEATURE(OWLS) = {.on_floor_start = settle};

// An owl's `entry` is its riddle, and its `epitaph` its reply once it is content.
static void speak(const Game *game, const Thing *owl, Player *player, int ticks) {
    explorer_show(player, owl->kind, ticks);
    player->reading_reply = owl_is_content(game, owl->kind);
}

static void please(Game *game, Thing *owl) {
    owls_of(game)->pleased = (uint8_t)(place_in_chain(owl->kind) + 1);
    game->to_hidden_floor = owls_of(game)->pleased == OWL_COUNT;
    ai_event(game, owl, EVENT_CHIME);
    for (int i = 0; i < game->run.player_count; i++) {
        speak(game, owl, &game->players[i], READING_TICKS);
    }
}

static void owl_think(Game *game, Thing *owl) {
    owl->pose = owl_is_content(game, owl->kind);
    owl->timer = owl_of(owl)->posed ? owl->timer + 1 : 0;
    owl_of(owl)->posed = false;
}

static bool keeps_vigil(Thing *owl, bool posing) {
    owl_of(owl)->posed |= posing;
    return posing && owl->timer >= VIGIL_TICKS;
}

static bool owl_on_touch(Game *game, Thing *owl, Player *player) {
    speak(game, owl, player, GLANCE_TICKS);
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
