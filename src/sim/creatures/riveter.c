// The riveter fires three rivets at chest height, which a crouch goes under,
// and then has to stand and cool. Only then does its plating let a whip through.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 40
#define SHOT_GAP_TICKS 12
#define VOLLEY_TICKS (3 * SHOT_GAP_TICKS)
#define COOL_TICKS 120
#define WALK_SPEED FIXED_RATIO(1, 2)
#define RIVET_SPEED FIXED(4)
#define RIVET_TICKS (SIGHT_X / RIVET_SPEED)

void riveter_think(Game *game, Thing *riveter) {
    if (routine_run(riveter, VOLLEY_TICKS, COOL_TICKS) == STAGE_REST) {
        senses_event(game, riveter, EVENT_HISS);
    }
    if (riveter->phase == STAGE_STRIKE && riveter->timer % SHOT_GAP_TICKS == 0) {
        shot_fire(game, riveter, THING_RIVET, riveter->facing * RIVET_SPEED, 0, RIVET_TICKS);
        senses_event(game, riveter, EVENT_GUNSHOT);
    }
    routine_pace(game, riveter, WALK_SPEED);
    const Player *player = routine_spot(game, riveter, 6, 1);
    if (player) {
        routine_warn(game, riveter, player, EVENT_ALARM, WARN_TICKS);
    }
}

static bool finds_gap(Game *game, Thing *riveter, Blow *blow) {
    (void)game;
    return blow->cause != CAUSE_WHIP || riveter->phase == STAGE_REST;
}

const Reactions riveter_reactions = {.on_blow = finds_gap};
