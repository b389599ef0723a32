// The puffcap is a harmless walking toadstool that throws whoever lands on it
// far higher than a jump. It counts as hostile only so that Calm leaves it out.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WALK_SPEED FIXED_RATIO(1, 4)
#define SPRING_SPEED FIXED_RATIO(15, 2)
#define SQUASH_TICKS 10
#define REST_TICKS 90

void puffcap_think(Game *game, Thing *puffcap) {
    routine_run(puffcap, SQUASH_TICKS, REST_TICKS);
    routine_pace(game, puffcap, WALK_SPEED);
}

static bool spring(Game *game, Thing *puffcap, Player *player) {
    Mover *mover = &player->mover;
    if (mover->body.vy > FIXED(1) && mover->mode == MOVER_ON_FOOT) {
        mover_bounce(mover);
        mover_knock(mover, mover->body.vx, -SPRING_SPEED);
        routine_enter(puffcap, STAGE_STRIKE, SQUASH_TICKS);
        senses_event(game, puffcap, EVENT_SPRING);
    }
    return true;
}

// A whip only dazes it, for long enough to carry it somewhere useful.
static bool soak_up(Game *game, Thing *puffcap, Blow *blow) {
    if (blow->cause == CAUSE_WHIP) {
        if (puffcap->stun_ticks == 0) {
            senses_event(game, puffcap, EVENT_CHIRP);
        }
        *blow = (Blow){.stun_ticks = UINT8_MAX};
        routine_enter(puffcap, STAGE_STRIKE, SQUASH_TICKS);
    }
    return true;
}

const Reactions puffcap_reactions = {.on_touch = spring, .on_blow = soak_up};
