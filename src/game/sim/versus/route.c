#include "game/sim/versus/route.h"

#include "game/gen/versus/arenas.h"

#define TAKE_OFF_WITHIN FIXED(4)
#define TAKE_OFF_SPEED FIXED(1) // at most, unless it is a long jump the same way
#define LONG_JUMP_COLUMNS 3

static int ledge_under(const Game *game, Fixed x, Fixed feet) {
    return versus_ledge_near(&game->versus.round.map, tile_containing(x),
                             tile_containing(feet - FIXED(MOVER_HEIGHT_PX) / 2));
}

void route_choose(const Game *game, Computer *computer, const Mover *mover, Fixed x, Fixed y) {
    const int from = ledge_under(game, mover->body.x, mover->body.y);
    const int to = ledge_under(game, x, y);
    computer->hop.kind = HOP_NONE;
    if (from == to) {
        computer->run = (int8_t)int_sign(x - mover->body.x);
        return;
    }
    const unsigned step = versus_arena_step(game->plan.versus_arena, from, to);
    const int move = (int)(step >> STEP_TILE_BITS);
    if (move <= STEP_RUN_RIGHT) {
        computer->run = move == STEP_RUN_LEFT ? -1 : 1;
        return;
    }
    computer->take_off =
        (uint8_t)(game->versus.round.map.ledges[from].left + step % (1U << STEP_TILE_BITS));
    computer->hop = versus_hop_of(move, computer->take_off);
}

static bool can_take_off(const Computer *computer, const Mover *mover) {
    const int columns = computer->hop.column - computer->take_off;
    const bool needs_no_pause =
        columns * mover->body.vx > 0 &&
        (computer->hop.kind == HOP_WALK || int_abs(columns) >= LONG_JUMP_COLUMNS);
    return !mover_is_airborne(mover) &&
           int_abs(mover->body.x - tile_middle(computer->take_off)) <= TAKE_OFF_WITHIN &&
           (needs_no_pause || int_abs(mover->body.vx) <= TAKE_OFF_SPEED);
}

unsigned route_follow(const Game *game, Computer *computer, const Mover *mover) {
    const TileMap *map = &game->terrain.map;
    if (computer->hop.kind != HOP_NONE &&
        (computer->take_off == 0 || can_take_off(computer, mover))) {
        computer->take_off = 0;
        computer->run = 0;
        computer->think_ticks = 0; // so it decides again as soon as it lands
        return mover_hop(&computer->hop, mover, map);
    }
    if (computer->hop.kind != HOP_NONE) {
        return mover_steer_to(mover, map, computer->take_off);
    }
    return computer->run < 0 ? MOVE_LEFT : computer->run > 0 ? MOVE_RIGHT : 0;
}
