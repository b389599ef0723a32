// The Archive's owl wants company, and nobody in sight to stir.
#include "content/npcs/owl.h"
#include "game/sim/things/ai_senses.h"

#define VIGIL_TICKS (8 * TICKS_PER_SECOND)

static bool is_still(Game *game, const Player *player) {
    (void)game;
    return player->input == 0 && player->stun_ticks == 0;
}

static bool is_disturbed(Game *game, const Thing *owl) {
    const Box earshot = box_grown(body_box(&owl->body), SIGHT_X, SIGHT_Y);
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE && !is_still(game, player) &&
            box_overlaps(earshot, body_box(&player->mover.body))) {
            return true;
        }
    }
    return false;
}

static void think(Game *game, Thing *owl) {
    const bool kept =
        owl_waits(owl) && owl_visitor(game, owl, is_still) && !is_disturbed(game, owl);
    if (owl_vigil(owl, kept, VIGIL_TICKS)) {
        owl_please(game, owl);
    }
}

DEFINE_KIND(OWL_OF_INK) = {
    .text = {.name = "OWL SHRINE",
             .epitaph = "TAKE MY EGG HOME, PAST THE GREAT PLUMB.",
             .entry = "HUSH, ALL OF YOU. STAY BY ME AND DO NOTHING AT ALL, UNTIL I FINISH THIS "
                      "VERY LONG PAGE."},
    .rules = {OWL_ON_PLINTH, .think = think, .on_blow = owl_shrug},
    .look = {OWL_LOOK, .sprite = SPRITE_OWL_OF_INK},
};
