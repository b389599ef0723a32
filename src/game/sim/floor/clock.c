#include "game/sim/floor/clock.h"

#include "content.h"
#include "content/kinds/npcs.h"
#include "game/sim/things/ai_senses.h"

#define SECONDS_A_CELL 10 // twice what a careful player needs
#define SECONDS_A_LOCK 40 // for fetching its key
#define SHORT_CLOCK_PERCENT 60
#define TOLL_TICKS (10 * TICKS_PER_SECOND)
#define REPRIEVE_TICKS (60 * TICKS_PER_SECOND)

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
    Npcs *npcs = &game->npcs;
    const int seconds = SECONDS_A_CELL * path_cells(plan) + SECONDS_A_LOCK * plan->spec.locks;
    npcs->timed = !game->run.calm && plan->spec.builder != BUILDER_ARENA &&
                  plan->spec.builder != BUILDER_TUTORIAL;
    npcs->ticks_left =
        npcs->timed ? (uint32_t)int_max(CLOCK_LEAST_TICKS, seconds * TICKS_PER_SECOND) : 0;
    if (game->floor_event.kind == FLOOR_EVENT_SHORT_CLOCK) {
        npcs->ticks_left = npcs->ticks_left * SHORT_CLOCK_PERCENT / 100;
    }
    npcs->pursued = false;
}

static const Body *first_living(const Game *game) {
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].status == PLAYER_ALIVE) {
            return &game->players[i].mover.body;
        }
    }
    return NULL;
}

// It comes from the side that has more room, and waits if the pool is full or anyone stands there.
static void summon(Game *game) {
    const Body *quarry = first_living(game);
    if (!quarry) {
        return;
    }
    const int side = 2 * tile_containing(quarry->x) < game->plan.width ? 1 : -1;
    const Fixed margin = tile_start(ANCHOR_MARGIN_X); // a camera stops at the floor's edge
    const Fixed middle = int_clamp(quarry->x, margin, tile_start(game->plan.width) - margin);
    const Thing made = thing_made(THING_CURFEW, middle + side * ARRIVAL_DISTANCE, quarry->y);
    const bool clear = !ai_nearest(game, &made, 3 * TILE_SIZE, 3 * TILE_SIZE);
    game->npcs.pursued = clear && things_add(&game->things, made.kind, made.body.x, made.body.y);
    if (game->npcs.pursued) {
        events_add(&game->events, EVENT_ROAR, THING_CURFEW, quarry->x, quarry->y);
    }
}

// A party that the assist has brought back is given time to get away.
bool just_returned(const Game *game) {
    return game->returning && game->phase_ticks == 1;
}

static void reprieve(Game *game) {
    game->npcs.ticks_left = REPRIEVE_TICKS;
    game->npcs.pursued = false;
    for (int i = 0; i < game->things.end; i++) {
        if (game->things.list[i].kind == THING_CURFEW) {
            things_remove(&game->things, &game->things.list[i]);
        }
    }
}

void clock_step(Game *game) {
    Npcs *npcs = &game->npcs;
    if (!npcs->timed) {
        return;
    }
    if (just_returned(game) && npcs->ticks_left < REPRIEVE_TICKS) {
        reprieve(game);
    }
    if (npcs->ticks_left == 0) {
        if (!npcs->pursued) {
            summon(game);
        }
    } else if (--npcs->ticks_left <= CLOCK_WARNING_TICKS && npcs->ticks_left % TOLL_TICKS == 0) {
        const Body *hearer = &game->players[0].mover.body;
        events_add(&game->events, EVENT_TOLL, 0, hearer->x, hearer->y);
    }
}
