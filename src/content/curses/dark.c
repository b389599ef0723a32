#include "content/define.h"
#include "game/sim/curse.h"

static void put_out_lamps(Game *game) {
    game->floor_event.dark |= game->plan.spec.builder != BUILDER_ARENA;
}

DEFINE_CURSE(DARK) = {
    .text = {.name = "THE DARK", .entry = "THE LAMPS ARE OUT ON EVERY FLOOR BUT THE ARENAS."},
    .rules = {.on_floor_start = put_out_lamps},
};
