#include "game/sim/floor/clock.h"

#define SECONDS_A_CELL 10 // twice what a careful player needs
#define SECONDS_A_LOCK 40 // for fetching its key
#define TOLL_TICKS (10 * TICKS_PER_SECOND)

static int path_cells(const FloorPlan *plan) {
    int cells = 0;
    for (int i = 0; i < plan->path_length; i++) {
        const Room *room = &plan->rooms[plan->path[i]];
        cells += room->columns + room->rows - 1;
    }
    return cells;
}

void clock_begin(Game *game) {
    const FloorPlan *plan = &game->plan;
    ZERO(game->clock);
    if (game->run.calm || plan->spec.builder == BUILDER_ARENA ||
        plan->spec.builder == BUILDER_TUTORIAL) {
        return;
    }
    const int seconds = SECONDS_A_CELL * path_cells(plan) + SECONDS_A_LOCK * plan->spec.locks;
    const int ticks = int_max(CLOCK_LEAST_TICKS, seconds * TICKS_PER_SECOND);
    const int percent = 100 - floor_event_rules(game->floor_event.kind).clock_cut_percent;
    game->clock = (Clock){.running = true, .ticks_left = (uint32_t)(ticks * percent / 100)};
}

void clock_step(Game *game) {
    Clock *clock = &game->clock;
    if (clock->ticks_left == 0) {
        return;
    }
    if (--clock->ticks_left <= CLOCK_WARNING_TICKS && clock->ticks_left % TOLL_TICKS == 0) {
        const Body *hearer = &game->players[0].mover.body;
        events_add(&game->events, EVENT_TOLL, 0, hearer->x, hearer->y);
    }
}
