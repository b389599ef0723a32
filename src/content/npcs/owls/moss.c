// The Sinkhole's owl wants to fall. It can be carried, even to a later floor, so it does not
// matter whether there is a long drop where it stands.
#include "content/npcs/owl.h"

// A thing reaches its full speed in a fall of six tiles.
static void think(Game *game, Thing *owl) {
    if (owl_waits(owl) && owl->body.vy >= BODY_FALL_SPEED) {
        owl_please(game, owl);
    }
}

static bool stay_if_content(Game *game, Thing *owl, Player *player) {
    (void)game, (void)player;
    return owl_is_content(owl);
}

DEFINE_KIND(OWL_OF_MOSS) = {
    .text =
        {.name = "OWL SHRINE",
         .epitaph = "MY BROTHER THIRSTS AMONG THE TOMBS.",
         .entry =
             "I HAVE SAT SO LONG THAT I GREW MOSS. PICK ME UP, FIND A LONG DROP, AND LET ME FLY."},
    .rules = {OWL_RULES, .size_px = {10, 14}, .traits = TRAIT_CARRIED | TRAIT_FIREPROOF,
              .think = think, .on_blow = owl_shrug, .on_exit = stay_if_content},
    .look = {OWL_LOOK, .sprite = SPRITE_OWL_OF_MOSS},
};
