#include "content/define.h"
#include "game/sim/curse.h"

#define MOST_KEPT 3

static void spoil_supplies(Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        player->bombs = (uint8_t)int_min(player->bombs, MOST_KEPT);
        player->ropes = (uint8_t)int_min(player->ropes, MOST_KEPT);
    }
}

DEFINE_CURSE(DAMP) = {
    .text = {.name = "DAMP", .entry = "NO MORE THAN THREE BOMBS AND THREE ROPES SURVIVE A DOOR."},
    .rules = {.on_floor_start = spoil_supplies},
};
