// The Catacombs' owl wants to be looked up at, and takes 1 health, but never the last.
#include "content/npcs/owl.h"
#include "game/sim/player/explorer.h"

#define VIGIL_TICKS 90

static bool looks_up(Game *game, const Player *player) {
    (void)game;
    return player->look_ticks < 0 && player->health > 1;
}

static void think(Game *game, Thing *owl) {
    Player *player = owl_waits(owl) ? owl_visitor(game, owl, looks_up) : NULL;
    if (owl_vigil(owl, player != NULL, VIGIL_TICKS) && player) {
        player->health--;
        explorer_event(game, player, EVENT_HURT);
        owl_please(game, owl);
    }
}

DEFINE_KIND(OWL_OF_BONE) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "SEEK MOTHER EARLY IN TEMPLE OR ARCHIVE.",
             .entry = "LOOK UP AT ME AND DO NOT FLINCH. I TAKE ONE DROP."},
    .rules = {OWL_ON_PLINTH, .think = think, .on_blow = owl_shrug},
    .look = {OWL_LOOK, .sprite = SPRITE_OWL_SHRINE, .frame = 4},
};
