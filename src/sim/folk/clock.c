#include "sim/folk/clock.h"

#include "sim/kinds/folk.h"
#include "sim/senses.h"

#define SECONDS_A_CELL 10 // twice what a careful player needs
#define SECONDS_A_LOCK 40 // for fetching its key
#define SHORT_CLOCK_PERCENT 60
#define TOLL_TICKS (10 * TICKS_PER_SECOND)
#define REPRIEVE_TICKS (60 * TICKS_PER_SECOND)

#define ARRIVAL_DISTANCE (16 * TILE_SIZE) // just out of view
#define SWING_PERIOD_TICKS 120
#define DRAW_BACK_TICKS 30
#define SWING_SPEED FIXED(2) // at first; it slows to nothing
#define CATCH_UP_SPEED FIXED(3)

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
    Folk *folk = &game->folk;
    const int seconds = SECONDS_A_CELL * path_cells(plan) + SECONDS_A_LOCK * plan->spec.locks;
    folk->timed = !game->run.calm && plan->spec.builder != BUILDER_ARENA &&
                  plan->spec.builder != BUILDER_TUTORIAL;
    folk->ticks_left =
        folk->timed ? (uint32_t)int_max(CLOCK_LEAST_TICKS, seconds * TICKS_PER_SECOND) : 0;
    if (game->omen.kind == OMEN_SHORT_CLOCK) {
        folk->ticks_left = folk->ticks_left * SHORT_CLOCK_PERCENT / 100;
    }
    folk->pursued = false;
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
    const bool clear = !senses_nearest(game, &made, 3 * TILE_SIZE, 3 * TILE_SIZE);
    game->folk.pursued = clear && things_add(&game->things, made.kind, made.body.x, made.body.y);
    if (game->folk.pursued) {
        events_add(&game->events, EVENT_ROAR, THING_CURFEW, quarry->x, quarry->y);
    }
}

// A party that the assist has brought back is given time to get away.
static bool just_returned(const Game *game) {
    return game->returning && game->phase_ticks == 1;
}

static void reprieve(Game *game) {
    game->folk.ticks_left = REPRIEVE_TICKS;
    game->folk.pursued = false;
    for (int i = 0; i < game->things.end; i++) {
        if (game->things.list[i].kind == THING_CURFEW) {
            things_remove(&game->things, &game->things.list[i]);
        }
    }
}

void clock_step(Game *game) {
    Folk *folk = &game->folk;
    if (!folk->timed) {
        return;
    }
    if (just_returned(game) && folk->ticks_left < REPRIEVE_TICKS) {
        reprieve(game);
    }
    if (folk->ticks_left == 0) {
        if (!folk->pursued) {
            summon(game);
        }
    } else if (--folk->ticks_left <= CLOCK_WARNING_TICKS && folk->ticks_left % TOLL_TICKS == 0) {
        const Body *hearer = &game->players[0].mover.body;
        events_add(&game->events, EVENT_TOLL, 0, hearer->x, hearer->y);
    }
}

// It swings like a bell: it hangs back, aims, and then cannot turn until it has stopped.
void curfew_think(Game *game, Thing *curfew) {
    const Player *player = senses_nearest_of_all(game, curfew);
    Body *body = &curfew->body;
    curfew->timer = (uint8_t)((curfew->timer + 1) % SWING_PERIOD_TICKS);
    curfew->pose = curfew->timer < DRAW_BACK_TICKS;
    if (!player || curfew->timer < DRAW_BACK_TICKS) {
        body_launch(body, 0, 0);
    } else if (!senses_nearest(game, curfew, ARRIVAL_DISTANCE, ARRIVAL_DISTANCE)) {
        senses_head_for(curfew, &player->mover.body, CATCH_UP_SPEED);
    } else if (curfew->timer == DRAW_BACK_TICKS) {
        senses_head_for(curfew, &player->mover.body, SWING_SPEED);
        senses_event(game, curfew, EVENT_TOLL);
    } else {
        body_launch(body, body->vx * 63 / 64, body->vy * 63 / 64);
    }
}

static bool curfew_on_touch(Game *game, Thing *curfew, Player *player) {
    if (!just_returned(game) && box_overlaps(harm_player_box(player), body_box(&curfew->body))) {
        harm_player(game, player, harm_blow_of(curfew));
    }
    return true;
}

static bool curfew_on_blow(Game *game, Thing *curfew, Blow *blow) {
    (void)game, (void)curfew, (void)blow;
    return false;
}

const Reactions curfew_reactions = {.on_touch = curfew_on_touch, .on_blow = curfew_on_blow};
