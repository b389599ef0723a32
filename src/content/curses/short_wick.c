#include "content/define.h"
#include "game/sim/curse.h"

static void cut_clock(Game *game) {
    game->clock.ticks_left -= game->clock.ticks_left / 3;
}

DEFINE_CURSE(SHORT_WICK) = {
    .text = {.name = "SHORT WICK", .entry = "EVERY FLOOR ALLOWS A THIRD LESS TIME."},
    .rules = {.on_floor_start = cut_clock},
};
