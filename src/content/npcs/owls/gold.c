// The Temple's owl wants a long crouch.
#include "content/npcs/owl.h"

#define VIGIL_TICKS 90

static bool crouches(Game *game, const Player *player) {
    (void)game;
    return player->mover.crouching;
}

static void think(Game *game, Thing *owl) {
    if (owl_waits(owl) && owl_vigil(owl, owl_visitor(game, owl, crouches) != NULL, VIGIL_TICKS)) {
        owl_please(game, owl);
    }
}

DEFINE_KIND(OWL_OF_GOLD) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "TAKE MY EGG HOME, PAST THE GREAT PLUMB.",
             .entry = "THE PROUD PASS BY. THE LOWLY STAY A WHILE."},
    .rules = {OWL_ON_PLINTH, .think = think, .on_blow = owl_shrug},
    .look = {OWL_LOOK, .sprite = SPRITE_OWL_SHRINE, .frame = 6},
};
