#include "game/sim/things/shot.h"

#include "game/sim/things/kind.h"

#define GRACE_TICKS 20

enum { FROM_X_PX, FROM_Y_PX }; // in `memo`

void shot_begin_here(Thing *shot) {
    shot->memo[FROM_X_PX] = (int16_t)fixed_floor(shot->body.x);
    shot->memo[FROM_Y_PX] = (int16_t)fixed_floor(shot->body.y);
}

bool shot_began_in_sight_of(const Thing *shot, const Body *body) {
    return int_abs(fixed_floor(body->x) - shot->memo[FROM_X_PX]) <= fixed_floor(SIGHT_X) &&
           int_abs(fixed_floor(body->y) - shot->memo[FROM_Y_PX]) <= fixed_floor(SIGHT_Y);
}

bool shot_is_spent(const Thing *shot) {
    Body level = shot->body;
    level.y = int_max(level.y, FIXED(shot->memo[FROM_Y_PX]));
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
    return shot;
}

void shot_lob(Game *game, const Thing *from, ThingKind kind, Fixed dx, Fixed dy, int flight_ticks) {
    shot_fire(game, from, kind, dx / flight_ticks,
              dy / flight_ticks - BODY_GRAVITY * flight_ticks / 2, SHOT_TICKS);
}
