// What the pieces of gear that change movement share.
#pragma once

#include "content/define.h"
#include "game/sim/player/explorer.h"

#define DRIFT_SPEED FIXED_RATIO(1, 2)

static inline int move_direction(const WornMove *move) {
    return buttons_axis(move->input, MOVE_LEFT, MOVE_RIGHT);
}

// Jumps from where the player is, in mid-air.
static inline void move_spring(const WornMove *move, EventKind event) {
    Player *player = move->player;
    player->mover.jump_held = true;
    mover_bounce(&player->mover);
    player->worn.air.dash_ticks = 0;
    player->worn.air.diving = false;
    explorer_event(move->game, player, event);
}

// Slows a fall so much that it is safe.
static inline void move_drift(const WornMove *move) {
    Mover *mover = &move->player->mover;
    if (mover->body.vy > DRIFT_SPEED) {
        mover->body.vy = DRIFT_SPEED;
        mover->fall_from_y = mover->body.y;
    }
}

// After the move: makes a hard landing do no harm.
static inline void move_cushion(WornMove *move) {
    move->happened &= (uint16_t)~MOVER_FELL_HARD;
}

// Strikes all but the player, in a box that rock shelters.
static inline void move_strike(const WornMove *move, Box area, Blow blow) {
    const Body *body = &move->player->mover.body;
    blow.from_x = body->x;
    blow.player = explorer_number(move->game, move->player);
    harm_area_from(move->game, body_box(body), area, blow, NULL,
                   explorer_bit(move->game, move->player));
}
