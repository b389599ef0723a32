// A wearer's movement: the moments at which gear is asked to act.
#include "game/sim/player/worn.h"

// A press this near the ground is an early jump, and is left to the mover.
static bool about_to_land(const Game *game, Body body) {
    for (int tick = 0; tick < MOVER_BUFFER_TICKS && body.vy > 0; tick++) {
        if (body_shift_y(&body, &game->terrain, body.vy)) {
            return true;
        }
    }
    return false;
}

// Readies a move for the hook at an index in the list.
static WornMove *for_hook(WornMove *move, int index) {
    move->used = &move->player->worn.air.used[worn_cache.hooks.owners[index]];
    return move;
}

static void jump_in_mid_air(WornMove *move) {
    move->player->worn.air.soaring = true;
    EACH_WORN_HOOK (on_air_jump_first, move->player) {
        if (on_air_jump_first(for_hook(move, hook_at))) {
            return;
        }
    }
    EACH_WORN_HOOK (on_air_jump, move->player) {
        if (on_air_jump(for_hook(move, hook_at))) {
            return;
        }
    }
}

static void fly(WornMove *move) {
    Player *player = move->player;
    const Mover *mover = &player->mover;
    const bool jumping = move->input & MOVE_JUMP;
    if (jumping && !mover->jump_held && mover->coyote_ticks <= 1 &&
        !about_to_land(move->game, mover->body)) {
        jump_in_mid_air(move);
    }
    player->worn.air.soaring &= jumping;
    player->worn.air.diving &= mover->body.vy > 0;
    EACH_WORN_HOOK (propel, player) {
        if (propel(for_hook(move, hook_at))) {
            return;
        }
    }
}

void worn_stomp_kill(Game *game, Player *player, const Thing *was) {
    WornMove move = {.game = game, .player = player};
    EACH_WORN_HOOK (on_stomp_kill, player) {
        on_stomp_kill(for_hook(&move, hook_at), was);
    }
}

unsigned worn_move(Game *game, Player *player, Input input, const Box *rope) {
    Mover *mover = &player->mover;
    if (!mover_is_airborne(mover)) {
        ZERO(player->worn.air);
    }
    if (!player->worn.gear) {
        return mover_step(mover, &game->terrain, input, rope);
    }
    WornMove move = {.game = game, .player = player, .input = input};
    if (mover_is_airborne(mover)) {
        fly(&move);
    }
    EACH_WORN_HOOK (before_move, player) {
        before_move(for_hook(&move, hook_at));
    }
    move.fall_from_y = mover->fall_from_y;
    move.happened = (uint16_t)mover_step(mover, &game->terrain, input, rope);
    EACH_WORN_HOOK (after_move, player) {
        after_move(for_hook(&move, hook_at));
    }
    return move.happened;
}
