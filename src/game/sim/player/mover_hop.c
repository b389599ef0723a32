#include "game/sim/player/mover_hop.h"

#define AIM_TOLERANCE FIXED(2)
#define ARRIVED_WITHIN FIXED(3)
#define LEAST_TICKS 3
#define MOST_TICKS_ON_FOOT 45
#define MOST_TICKS 150

unsigned mover_steer_to(const Mover *mover, const TileMap *map, int column) {
    const Fixed speed = mover->body.vx;
    const Fixed coast = speed * int_abs(speed) / (2 * mover_friction(mover, map));
    const Fixed error = tile_middle(column) - (mover->body.x + coast);
    if (int_abs(error) <= AIM_TOLERANCE) {
        return 0;
    }
    return error < 0 ? MOVE_LEFT : MOVE_RIGHT;
}

static bool is_over(const Hop *hop, const Mover *mover) {
    if (mover_is_airborne(mover) || mover->mode == MOVER_HANGING) {
        return hop->ticks >= MOST_TICKS;
    }
    if (hop->kind != HOP_WALK || hop->has_flown) {
        return hop->ticks >= LEAST_TICKS;
    }
    return hop->ticks >= MOST_TICKS_ON_FOOT ||
           int_abs(mover->body.x - tile_middle(hop->column)) <= ARRIVED_WITHIN;
}

unsigned mover_hop(Hop *hop, const Mover *mover, const TileMap *map) {
    if (is_over(hop, mover)) {
        hop->kind = HOP_NONE;
        return 0;
    }
    const unsigned steering = mover_steer_to(mover, map, hop->column);
    const bool presses_jump =
        mover->mode == MOVER_HANGING || (hop->ticks == 0 && hop->kind != HOP_WALK);
    if (presses_jump && mover->jump_held) {
        return steering; // it must be let go first
    }
    hop->ticks++;
    hop->has_flown |= mover_is_airborne(mover);
    if (hop->kind == HOP_DROP && hop->ticks == 1) {
        return MOVE_DOWN | MOVE_JUMP;
    }
    return steering | (presses_jump || mover->rising ? MOVE_JUMP : 0U);
}
