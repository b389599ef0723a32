// The Glacier's owl wants fire or a blast.
#include "content/npcs/owl.h"

static void think(Game *game, Thing *owl) {
    (void)game;
    owl_waits(owl);
}

static bool on_blow(Game *game, Thing *owl, Blow *blow) {
    if (blow->ignites || blow->cause == CAUSE_BLAST) {
        owl_please(game, owl);
    }
    return owl_shrug(game, owl, blow);
}

DEFINE_KIND(OWL_OF_ICE) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "MY BROTHER THIRSTS AMONG THE TOMBS.",
             .entry = "SO COLD. ONE FLASH OF HEAT, HOWEVER RUDE."},
    .rules = {OWL_ON_PLINTH, .think = think, .on_blow = on_blow},
    .look = {OWL_LOOK, .sprite = SPRITE_OWL_SHRINE, .frame = 2},
};
