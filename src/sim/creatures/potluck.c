// The potluck passes for a pot, except that it peeps now and then. It runs at
// whoever comes to pick it up, and settles wherever it tires. It holds a ruby.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"
#include "sim/wake.h"

#define WARN_TICKS 30
#define CHASE_TICKS 130
#define REST_TICKS 50
#define CHASE_SPEED FIXED_RATIO(5, 4)
#define PEEP_PERIOD_TICKS 128
#define PEEP_TICKS 16

void potluck_think(Game *game, Thing *potluck) {
    routine_run(potluck, CHASE_TICKS, REST_TICKS);
    const Player *prey = potluck->phase == STAGE_STRIKE ? routine_see(game, potluck, 7, 3) : NULL;
    if (prey) {
        senses_face(potluck, &prey->mover.body);
        routine_advance(game, potluck, CHASE_SPEED);
        return;
    }
    routine_stand(game, potluck);
    const Player *player = routine_spot(game, potluck, 1, 1);
    if (player) {
        routine_warn(game, potluck, player, EVENT_RATTLE, WARN_TICKS);
    } else if (potluck->phase == STAGE_IDLE && game->floor_ticks % PEEP_PERIOD_TICKS < PEEP_TICKS) {
        potluck->pose = STAGE_REST;
    }
}

static bool rouse(Game *game, Thing *potluck, Blow *blow) {
    if (potluck->phase == STAGE_IDLE && blow->damage > 0) {
        routine_enter(potluck, STAGE_WARN, WARN_TICKS);
        senses_event(game, potluck, EVENT_RATTLE);
    }
    return true;
}

static void spill(Game *game, const Thing *potluck) {
    wake_drop(game, THING_GEM_MEDIUM, potluck->body.x, potluck->body.y);
}

const Reactions potluck_reactions = {
    .on_blow = rouse, .on_touch = routine_harmless_until_strike, .on_end = spill};
