#include "game/sim/things/ai.h"

#define ROOST_SPEED FIXED(1)
#define STEERING 20    // the most that a velocity changes in a tick
#define TRAIL_TICKS 32 // between looks for a player
#define FLOP_SPEED FIXED_RATIO(5, 2)

Player *ai_see(Game *game, const Thing *thing, int tiles_x, int tiles_y) {
    CHECK(tile_start(tiles_x) <= SIGHT_X && tile_start(tiles_y) <= SIGHT_Y);
    Player *player = ai_nearest(game, thing, tile_start(tiles_x), tile_start(tiles_y));
    return player && ai_clear_line(game, &thing->body, &player->mover.body) ? player : NULL;
}

void ai_stand(const Game *game, Thing *thing) {
    if (thing->body.grounded) {
        thing->body.vx = 0;
        thing->resting = ai_on_firm_ground(game, thing);
    }
}

void ai_pace(const Game *game, Thing *thing, Fixed speed) {
    if (thing->phase == AI_IDLE) {
        ai_patrol(game, thing, speed, true);
    } else {
        ai_stand(game, thing);
    }
}

void ai_trail(Game *game, Thing *thing, Fixed speed) {
    const Player *player = ai_is_due(game, thing, TRAIL_TICKS) ? ai_see(game, thing, 5, 1) : NULL;
    if (player) {
        ai_face(thing, &player->mover.body);
    }
    ai_patrol(game, thing, speed, true);
}

void ai_advance(const Game *game, Thing *thing, Fixed speed) {
    if (thing->body.grounded) {
        thing->body.vx = (int16_t)(ai_ground_ahead(game, thing) ? thing->facing * speed : 0);
    }
}

bool ai_roost(const Game *game, Thing *thing) {
    const Box box = body_box(&thing->body);
    const TileMap *map = &game->terrain.map;
    const Fixed above = box.top - FIXED_EPSILON;
    thing->resting =
        (tilemap_layers_at_point(map, box.left, above) & TILE_BLOCKING) ||
        (tilemap_layers_at_point(map, box.right - FIXED_EPSILON, above) & TILE_BLOCKING);
    thing->body.vx = 0;
    thing->body.vy = thing->resting ? 0 : -ROOST_SPEED;
    return thing->resting;
}

void ai_leap(Thing *thing, Fixed dx, Fixed dy, int ticks, Fixed most_speed) {
    thing_launch(thing, int_clamp(dx / ticks, -most_speed, most_speed),
                 dy / ticks - BODY_GRAVITY * ticks / 2);
    if (dx != 0) {
        thing->facing = (int8_t)int_sign(dx);
    }
}

void ai_steer(Thing *thing, Fixed dx, Fixed dy, Fixed speed) {
    Body *body = &thing->body;
    thing_launch(thing, int_approach(body->vx, int_clamp(dx / 8, -speed, speed), STEERING),
                 int_approach(body->vy, int_clamp(dy / 8, -speed, speed), STEERING));
}

bool ai_swim(const Game *game, Thing *thing, Fixed speed) {
    const bool wet = ai_layers(game, thing, 0, 0) & TILE_WATER;
    const Fixed nose = thing->facing * FIXED(thing->body.half_width_px);
    if ((thing->hits & BODY_HIT_WALL) ||
        (wet && speed > 0 && !(ai_layers(game, thing, nose, 0) & TILE_WATER))) {
        thing->facing = (int8_t)-thing->facing;
    }
    if (wet) {
        const bool shallow = !(ai_layers(game, thing, 0, -FIXED(6)) & TILE_WATER);
        body_launch(&thing->body, thing->facing * speed, shallow ? FIXED_RATIO(1, 2) : 0);
    } else if (thing->body.grounded) {
        thing_launch(thing, thing->facing * FIXED_RATIO(1, 2), -FLOP_SPEED);
    }
    return wet;
}

void ai_trample(Game *game, const Thing *thing) {
    // Players are hurt by touching it, which leaves them the chance of a stomp.
    harm_area(game, body_box(&thing->body), harm_blow_of(thing), thing, ALL_PLAYERS);
}

Thing *ai_spawn_here(Game *game, const Thing *at, ThingKind kind) {
    Thing *thing = ai_spawn(game, at, kind, at->body.y);
    if (thing) {
        thing->facing = at->facing;
    }
    return thing;
}

bool ai_is_frontal(const Thing *thing, const Blow *blow) {
    return !blow->pierces && blow->damage > 0 && thing->stun_ticks == 0 &&
           int_sign(blow->from_x - thing->body.x) == thing->facing;
}

bool ai_whip_proof_in_strike(Game *game, Thing *thing, Blow *blow) {
    (void)game;
    return blow->cause != CAUSE_WHIP || thing->phase != AI_STRIKE || thing->stun_ticks > 0;
}

bool ai_harmless_until_strike(Game *game, Thing *thing, Player *player) {
    (void)game, (void)player;
    return thing->phase <= AI_WARN;
}
