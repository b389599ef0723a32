// What a boss is doing, for the arena that waits on it and for whatever draws it.
#pragma once

#include "game/sim/things/ai.h"

// A boss's `phase`: the four of ai.h, and four more. It hurts by touch only while attacking.
typedef enum {
    BOSS_WAITING = AI_IDLE, // for the fight to begin
    BOSS_WARNING = AI_WARN,
    BOSS_ATTACKING = AI_STRIKE,
    BOSS_OPEN = AI_REST,            // whips and stomps hurt it
    BOSS_STALKING = AI_PHASE_COUNT, // it takes up its place for the next move
    BOSS_FALLING,                   // to the floor, where it lies open
    BOSS_STUCK,                     // a stomp or a blast will open it
    BOSS_DYING,
} BossState;

typedef struct {
    bool swings;      // on its look's `chain`, from above `aim_x_px`
    uint8_t move;     // which of its moves it is making, or is about to
    int16_t aim_x_px; // where that is aimed, which is fixed as the warning begins
} BossPlan;
KIND_STATE(BossPlan, boss_plan_of);
