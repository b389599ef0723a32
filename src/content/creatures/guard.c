#include "content/creatures/guard.h"

#define WATCH_TILES_Y 2
#define GUARD_TICKS 130 // it then has to rest
#define TURNING_TICKS 36

static void keep_guard(Game *game, Thing *guard) {
    Guard *state = guard_of(guard);
    const Player *player = ai_nearest(game, guard, SIGHT_X, tile_start(WATCH_TILES_Y + 1));
    if (!player) {
        ai_enter(guard, AI_IDLE);
    } else if (guard->timer >= GUARD_TICKS) {
        ai_enter(guard, AI_REST);
    } else if (int_sign(ai_dx(guard, player)) == guard->facing) {
        state->turning_ticks = 0;
    } else if (++state->turning_ticks >= TURNING_TICKS) {
        ai_face(guard, &player->mover.body);
    }
}

Player *guard_run(Game *game, Thing *guard, const AiCycle *cycle, Fixed walk_speed) {
    const uint8_t provoker = guard_of(guard)->provoker;
    guard_of(guard)->provoker = 0;
    ai_run(game, guard, cycle);
    ai_pace(game, guard, walk_speed);
    if (provoker && guard->phase == AI_WARN) {
        ai_next_phase(game, guard, cycle);
        return &game->players[provoker - 1];
    }
    const Player *player = ai_spot(game, guard, AI_FULL_SIGHT, WATCH_TILES_Y);
    if (player) {
        ai_face(guard, &player->mover.body);
        ai_next_phase(game, guard, cycle);
    } else if (guard->phase == AI_WARN) {
        keep_guard(game, guard);
    }
    return NULL;
}

bool guard_on_blow(Game *game, Thing *guard, Blow *blow) {
    (void)game;
    const bool guarding = guard->phase == AI_WARN || guard->phase == AI_STRIKE;
    if (!guarding || blow->cause != CAUSE_WHIP || !ai_is_frontal(guard, blow)) {
        return true;
    }
    if (guard->phase == AI_WARN && guard->timer >= LEAST_WARNING_TICKS) {
        guard_of(guard)->provoker = blow->player;
    }
    return false;
}

Box guard_front(const Thing *guard, Fixed reach) {
    Box box = body_box(&guard->body);
    box.left = guard->facing < 0 ? box.left - reach : guard->body.x;
    box.right = guard->facing > 0 ? box.right + reach : guard->body.x;
    return box;
}
