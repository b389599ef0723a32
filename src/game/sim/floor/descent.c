#include "game/sim/floor/descent.h"

#include "game/gen/caves/caves.h"
#include "game/sim/floor/clock.h"

// The bot needs about 6 seconds a room.
#define FIRST_TICKS_A_ROOM (18 * TICKS_PER_SECOND)
#define TICKS_LESS_A_FLOOR (TICKS_PER_SECOND / 2)

#define STEP_TICKS 4
#define MOST_PX_A_STEP 4 // slower than a player falls or climbs

// While it is more than this many rooms behind everyone, its clock runs this many times as fast.
#define LEASH_ROOMS 3
#define HURRY 3

static int rooms_in_all(const FloorPlan *plan) {
    return COLLAPSE_HEAD_START_ROOMS + plan->path_length;
}

int descent_usual_ticks(const FloorPlan *plan) {
    return rooms_in_all(plan) * (FIRST_TICKS_A_ROOM - TICKS_LESS_A_FLOOR * caves_depth(plan));
}

static int ticks_a_room(const Game *game) {
    return (int)game->descent.clock_ticks / rooms_in_all(&game->plan);
}

// The edge, when the collapse is at a step of the path. After the last it covers the floor.
static int edge_px(const FloorPlan *plan, int step) {
    if (step >= plan->path_length) {
        return plan->height * TILE_PX;
    }
    return step < 0 ? 0 : plan->rooms[plan->path[step]].highest_row * TILE_PX;
}

// The step of the path that the last of the living is at, or as far from the exit as.
static int hindmost_step(const Game *game) {
    const FloorPlan *plan = &game->plan;
    int most_left = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        const int room = caves_room_near(plan, tile_containing(body->x), tile_containing(body->y));
        if (game->players[i].status == PLAYER_ALIVE) {
            most_left =
                int_max(most_left, room == NO_ROOM ? MAX_ROOMS : plan->rooms[room].steps_left);
        }
    }
    return plan->path_length - 1 - most_left;
}

// The ticks that the clock has left when the collapse is at a step.
static int ticks_left_at(const Game *game, int step) {
    return (game->plan.path_length - step) * ticks_a_room(game);
}

static int edge_due_px(const Game *game) {
    const int room_ticks = ticks_a_room(game);
    const int left = (int)game->clock.ticks_left;
    const int next = game->plan.path_length - left / room_ticks;
    const int to = edge_px(&game->plan, next);
    return to - (to - edge_px(&game->plan, next - 1)) * (left % room_ticks) / room_ticks;
}

static void follow(Game *game) {
    const int left = (int)game->clock.ticks_left;
    // The last half minute is left alone, so that no toll is skipped.
    if (left <= ticks_left_at(game, 0) &&
        left > ticks_left_at(game, hindmost_step(game) - LEASH_ROOMS) &&
        left > CLOCK_WARNING_TICKS + HURRY * STEP_TICKS) {
        game->clock.ticks_left -= (HURRY - 1) * STEP_TICKS;
    }
    Descent *descent = &game->descent;
    descent->collapse_y_px =
        (uint16_t)int_approach(descent->collapse_y_px, edge_due_px(game), MOST_PX_A_STEP);
}

// A party that the assist has brought back gets its head start again.
static void reprieve(Game *game) {
    const int fair =
        ticks_left_at(game, int_max(hindmost_step(game), 0) - COLLAPSE_HEAD_START_ROOMS);
    game->clock.ticks_left = (uint32_t)int_max((int)game->clock.ticks_left, fair);
    game->descent.collapse_y_px = (uint16_t)edge_due_px(game);
}

static void measure_depth(Game *game) {
    const FloorPlan *plan = &game->plan;
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].status == PLAYER_ALIVE) {
            const int rows =
                tile_containing(body_middle_y(&game->players[i].mover.body)) - plan->entrance_y;
            const int metres = descent_metres_in(plan, rows);
            game->descent.metres =
                (uint16_t)int_clamp(metres, game->descent.metres, METRES_A_FLOOR);
        }
    }
}

void descent_step(Game *game) {
    if (game->plan.spec.builder != BUILDER_CAVES || game->phase != PHASE_PLAYING) {
        return;
    }
    if (game->floor_ticks == 1) {
        game->descent.clock_ticks = game->clock.ticks_left; // after any curse has had its share
    }
    const bool collapses = ticks_a_room(game) > 0;
    if (collapses && game->returning && game->phase_ticks == 1) {
        reprieve(game);
    }
    if (game->floor_ticks % STEP_TICKS == 0) {
        measure_depth(game);
        if (collapses) {
            follow(game);
        }
    }
}
