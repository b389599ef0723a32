// The Mines' owl wants an idol.
#include "content/npcs/owl.h"

static bool holds_idol(Game *game, const Player *player) {
    const Thing *held = things_find(&game->things, player->held);
    return held && held->kind == THING_IDOL;
}

static void think(Game *game, Thing *owl) {
    const Player *player = owl_waits(owl) ? owl_visitor(game, owl, holds_idol) : NULL;
    if (player) {
        things_remove(&game->things, things_find(&game->things, player->held));
        owl_please(game, owl);
    }
}

DEFINE_KIND(OWL_OF_CLAY) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "SEEK MY SISTER IN GLACIER OR SINKHOLE.",
             .entry = "THEY HAVE MADE AN IDOL OF MY GOLDEN CHICK. BRING IT HOME."},
    .rules = {OWL_ON_PLINTH, .think = think, .on_blow = owl_shrug},
    .look = {OWL_LOOK, .sprite = SPRITE_OWL_SHRINE},
};
