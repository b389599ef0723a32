#include "content/define.h"
#include "game/sim/curse.h"

static void take_toll(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        game->players[i].gold -= game->players[i].gold / 5;
    }
}

DEFINE_CURSE(TOLL) = {
    .text = {.name = "THE TOLL", .entry = "EVERY DOOR TAKES A FIFTH OF YOUR GOLD."},
    .rules = {.on_floor_start = take_toll},
};
