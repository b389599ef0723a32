// The mourner is a statue while anyone faces it, and gives chase when all backs
// are turned. Only then can it be hurt: the whip's wind-up reaches behind.
#include "sim/creatures/routine.h"
#include "sim/kinds/lower.h"

#define WARN_TICKS 30
#define CHASE_TICKS 240
#define REST_TICKS 1
#define CHASE_SPEED FIXED_RATIO(3, 2)

static bool is_watched(const Game *game, const Thing *mourner) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        const Fixed dx = routine_dx(mourner, player);
        if (player->status == PLAYER_ALIVE && dx * player->mover.facing <= 0 &&
            int_abs(dx) <= SIGHT_X && int_abs(routine_dy(mourner, player)) <= SIGHT_Y) {
            return true;
        }
    }
    return false;
}

void mourner_think(Game *game, Thing *mourner) {
    routine_run(mourner, CHASE_TICKS, REST_TICKS);
    const bool looks = mourner->phase != STAGE_IDLE || senses_is_due(game, mourner, 4);
    const Player *player = looks ? routine_see(game, mourner, 7, 2) : NULL;
    if (!player || is_watched(game, mourner) || mourner->phase == STAGE_REST) {
        routine_enter(mourner, STAGE_IDLE, 0);
    } else if (mourner->phase == STAGE_IDLE) {
        routine_warn(game, mourner, player, EVENT_HISS, WARN_TICKS);
    } else if (mourner->phase == STAGE_STRIKE) {
        senses_face(mourner, &player->mover.body);
        routine_advance(game, mourner, CHASE_SPEED);
        return;
    }
    routine_stand(game, mourner);
}

static bool is_flesh(Game *game, Thing *mourner, Blow *blow) {
    (void)game;
    return mourner->phase != STAGE_IDLE || blow->pierces;
}

const Reactions mourner_reactions = {.on_blow = is_flesh,
                                     .on_touch = routine_harmless_until_strike};
