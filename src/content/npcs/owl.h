// The secret chain. Four owls each want something, and say where the next one is. A chapter names
// its owl as its `shrine`, so the chain is the shrines of the run's chapters, in order. Each stands
// on every floor of its chapter until it is content, so long as the one before it was.
//
// An owl is a kind in owls/, whose hook calls `owl_please`. Its `entry` is its riddle, and its
// `epitaph` its reply.
//
//     DEFINE_KIND(OWL_OF_TIN) = {
//         .text = {.name = "OWL SHRINE", .epitaph = "...", .entry = "..."},
//         .rules = {OWL_ON_PLINTH, .think = think, .on_blow = owl_shrug},
//         .look = {OWL_LOOK, .sprite = SPRITE_OWL_OF_TIN},
//     };
#pragma once

#include "content/define.h"

#define OWL_COUNT 4

typedef struct {
    uint8_t pleased; // how far the chain has been followed
} Owls;
FEATURE_STATE(Owls, owls_of, OWLS);

// The shrine that this floor has, or THING_NONE.
ThingKind owl_of_floor(const Game *game);

// An owl's `phase`, and its pose.
enum { OWL_WAITING, OWL_CONTENT };

static inline bool owl_is_content(const Thing *owl) {
    return owl->phase == OWL_CONTENT;
}

// Call it first in an owl's `think`. Returns true if the owl still wants something.
static inline bool owl_waits(Thing *owl) {
    owl->pose = owl->phase;
    return !owl_is_content(owl);
}

// Moves the chain on, unless the owl is content already. The last owl opens the hidden floor.
void owl_please(Game *game, Thing *owl);

// The first living player who touches the owl and passes a test, or NULL.
Player *owl_visitor(Game *game, const Thing *owl, bool (*test)(Game *game, const Player *player));

// Call it on every tick. Returns true once `kept` has been true for so many in a row.
bool owl_vigil(Thing *owl, bool kept, int ticks);

// An `on_touch` that shows the riddle or the reply, and an `on_blow` that takes no notice.
bool owl_speak(Game *game, Thing *owl, Player *player);
bool owl_shrug(Game *game, Thing *owl, Blow *blow);

#define OWL_RULES .health = 1, .worth = 40000, .on_touch = owl_speak
#define OWL_ON_PLINTH OWL_RULES, .size_px = {16, 16}, .traits = TRAIT_ANCHORED | TRAIT_FIREPROOF
#define OWL_LOOK .poses = {1, 1}, .light_px = 48
