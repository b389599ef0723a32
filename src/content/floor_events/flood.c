// A flood drowns the exit, so it needs one that is low down and below the entrance. Only the floors
// of the Mines have been shown to be finishable under water.
#include "content/define.h"

#define OVER_EXIT_TILES 7
#define DEEPEST_TILES 28

static bool suits(const FloorPlan *plan) {
    const int row = plan->exit_y - OVER_EXIT_TILES;
    return row > plan->entrance_y + 1 && plan->height - row <= DEEPEST_TILES;
}

static void on_begin(Game *game) {
    game->floor_event.water_row = (uint16_t)(game->plan.exit_y - OVER_EXIT_TILES);
}

DEFINE_FLOOR_EVENT(FLOOD) = {
    .text = {.name = "FLOOD", .entry = "THE RIVER HAS FOUND A WAY IN."},
    .rules = {.chapters = IN(MINES), .suits = suits, .on_begin = on_begin},
};
