#include "game/sim/floor/clock.h"

#include "game/sim/floor/descent.h"

// About three times what the bot needs: see `floors survey`.
#define SECONDS_A_CELL 5
#define SECONDS_A_LOCK 42 // for fetching its key
#define TOLL_TICKS (10 * TICKS_PER_SECOND)

static int path_cells(const FloorPlan *plan) {
    int cells = 0;
    for (int i = 0; i < plan->path_length; i++) {
        const Room *room = &plan->rooms[plan->path[i]];
        cells += room->columns + room->rows - 1;
    }
    return cells;
}

int clock_usual_ticks(const FloorPlan *plan) {
    if (plan->spec.builder == BUILDER_CAVES) {
        return descent_usual_ticks(plan);
    }
    const int seconds = SECONDS_A_CELL * path_cells(plan) + SECONDS_A_LOCK * plan->spec.locks;
    return int_max(CLOCK_LEAST_TICKS, seconds * TICKS_PER_SECOND);
}

void clock_begin(Game *game) {
    const FloorPlan *plan = &game->plan;
    ZERO(game->clock);
    if (game->run.calm || plan->spec.builder == BUILDER_ARENA ||
        plan->spec.builder == BUILDER_TUTORIAL) {
        return;
    }
    const int percent = 100 - floor_event_rules(game->floor_event.kind).clock_cut_percent;
    const int ticks = int_max(CLOCK_LEAST_TICKS, clock_usual_ticks(plan) * percent / 100);
    game->clock =
        (Clock){.running = plan->spec.builder != BUILDER_CAVES, .ticks_left = (uint32_t)ticks};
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
