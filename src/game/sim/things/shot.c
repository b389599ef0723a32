#include "game/sim/things/shot.h"

#include "game/sim/reactions/chain.h"
#include "game/sim/things/kind.h"

#define GRACE_TICKS 20

typedef struct {
    int16_t from_x_px, from_y_px; // where it began
} Shot;
KIND_STATE(Shot, shot_of);

void shot_begin_here(Thing *shot) {
    *shot_of(shot) = (Shot){.from_x_px = (int16_t)fixed_floor(shot->body.x),
                            .from_y_px = (int16_t)fixed_floor(shot->body.y)};
}

bool shot_began_in_sight_of(const Thing *shot, const Body *body) {
    return int_abs(fixed_floor(body->x) - shot_of(shot)->from_x_px) <= fixed_floor(SIGHT_X) &&
           int_abs(fixed_floor(body->y) - shot_of(shot)->from_y_px) <= fixed_floor(SIGHT_Y);
}

bool shot_is_spent(const Thing *shot) {
    Body level = shot->body;
    level.y = int_max(level.y, FIXED(shot_of(shot)->from_y_px));
    return !shot_began_in_sight_of(shot, &level);
}

Thing *shot_fire(Game *game, const Thing *from, ThingKind kind, Fixed vx, Fixed vy, int ticks) {
    const Fixed y = body_middle_y(&from->body) + FIXED(kind_rules(kind).size_px.height) / 2;
    Thing *shot = ai_spawn(game, from, kind, y);
    if (!shot) {
        return NULL;
    }
    shot_begin_here(shot);
    body_launch(&shot->body, vx, vy);
    shot->facing = vx < 0 ? -1 : 1;
    shot->timer = (uint8_t)ticks;
    shot->grace_ticks = GRACE_TICKS;
    shot->link = things_id(&game->things, from);
    shot->thrower = from->holder;
    // A creature's attack is its own doing, whoever has provoked it.
    chain_blame(shot, thing_has(from, TRAIT_LIVING) ? BLAME_NOBODY : harm_blow_of(from).blame);
    return shot;
}

void shot_lob(Game *game, const Thing *from, ThingKind kind, Fixed dx, Fixed dy, int flight_ticks) {
    shot_fire(game, from, kind, dx / flight_ticks,
              dy / flight_ticks - BODY_GRAVITY * flight_ticks / 2, SHOT_TICKS);
}
