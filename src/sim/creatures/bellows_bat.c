// The bellows bat hovers just out of reach, fills its cheeks, and blows people
// along the ground. The gust does no harm of its own, and passes over a crouch.
#include "sim/creatures/routine.h"
#include "sim/kinds/upper.h"

#define WARN_TICKS 40
#define BLOW_TICKS 16
#define REST_TICKS 80
#define FLY_SPEED FIXED(1)
#define STAND_OFF (3 * TILE_SIZE)
#define HEAD_HEIGHT FIXED(5) // above a player's middle
#define AIM FIXED(2)
#define GUST_SPEED FIXED(2)
#define GUST_TICKS 44

static void take_position(Game *game, Thing *bat, const Player *player) {
    senses_face(bat, &player->mover.body);
    const Fixed dx = routine_dx(bat, player) - bat->facing * STAND_OFF;
    const Fixed dy = routine_dy(bat, player) - HEAD_HEIGHT;
    routine_steer(bat, dx, dy, FLY_SPEED);
    if (int_abs(dy) <= AIM) {
        routine_warn(game, bat, player, EVENT_HISS, WARN_TICKS);
    }
}

void bellows_bat_think(Game *game, Thing *bat) {
    if (routine_run(bat, BLOW_TICKS, REST_TICKS) == STAGE_STRIKE) {
        shot_fire(game, bat, THING_COLD_GUST, bat->facing * GUST_SPEED, 0, GUST_TICKS);
        senses_event(game, bat, EVENT_WHOOSH);
    }
    if (bat->phase != STAGE_IDLE) {
        body_launch(&bat->body, 0, 0);
        return;
    }
    const Player *player = routine_see(game, bat, 6, 5);
    if (player) {
        take_position(game, bat, player);
    } else {
        routine_roost(game, bat);
    }
    bat->pose = bat->phase == STAGE_IDLE && !bat->resting ? STAGE_REST : bat->phase;
}

static bool sweep_along(Game *game, Thing *gust, Player *player) {
    if (player->mover.mode == MOVER_ON_FOOT &&
        box_overlaps(harm_player_box(player), body_box(&gust->body))) {
        body_shift_x(&player->mover.body, &game->terrain, gust->body.vx);
    }
    return true;
}

const Reactions cold_gust_reactions = {.on_touch = sweep_along};
