#include "game/sim/things/ai_senses.h"

#include "game/sim/things/kind.h"
#include "game/sim/things/placement.h"

Player *ai_nearest(Game *game, const Thing *thing, Fixed reach_x, Fixed reach_y) {
    Player *nearest = NULL;
    Fixed least = INT32_MAX;
    for (int i = 0; i < game->run.player_count; i++) {
        Player *player = &game->players[i];
        const Fixed dx = int_abs(player->mover.body.x - thing->body.x);
        const Fixed dy = int_abs(player->mover.body.y - thing->body.y);
        if (dx <= reach_x && dy <= reach_y && dx + dy < least && player->status == PLAYER_ALIVE) {
            nearest = player;
            least = dx + dy;
        }
    }
    return nearest;
}

bool ai_clear_line(const Game *game, const Body *from, const Body *to) {
    const Fixed dx = to->x - from->x;
    const Fixed dy = body_middle_y(to) - body_middle_y(from);
    const int steps = 1 + int_max(int_abs(dx), int_abs(dy)) / (TILE_SIZE / 2);
    for (int i = 1; i < steps; i++) {
        const int x = tile_containing(from->x + dx * i / steps);
        const int y = tile_containing(body_middle_y(from) + dy * i / steps);
        if (tilemap_layers(&game->terrain.map, x, y) & TILE_SOLID) {
            return false;
        }
    }
    return true;
}

bool ai_ground_ahead(const Game *game, const Thing *thing) {
    const TileMap *map = &game->terrain.map;
    const Body *body = &thing->body;
    const Fixed nose = body->x + thing->facing * FIXED(body->half_width_px);
    // Feet between two rows are on a slope, and the ground may fall away ahead as one.
    return (tilemap_layers_at_point(map, nose, body->y) & TILE_SUPPORT) ||
           body->y % TILE_SIZE != 0 ||
           (tilemap_layers_at_point(map, nose, body->y + TILE_SIZE - FIXED(3)) & TILE_SLOPE);
}

void ai_face(Thing *thing, const Body *body) {
    if (body->x != thing->body.x) {
        thing->facing = body->x < thing->body.x ? -1 : 1;
    }
}

bool ai_patrol(const Game *game, Thing *thing, Fixed speed, bool careful) {
    if (!thing->body.grounded) {
        return false;
    }
    const bool turns = (thing->hits & BODY_HIT_WALL) || (careful && !ai_ground_ahead(game, thing));
    if (turns) {
        thing->facing = (int8_t)-thing->facing;
    }
    thing->body.vx = (int16_t)(thing->facing * speed);
    return turns;
}

void ai_head_for(Thing *thing, const Body *body, Fixed speed) {
    const Fixed dx = body->x - thing->body.x;
    const Fixed dy = body->y - thing->body.y;
    const int ticks = 1 + int_max(int_abs(dx), int_abs(dy)) / speed;
    body_launch(&thing->body, dx / ticks, dy / ticks);
    ai_face(thing, body);
}

Thing *ai_spawn(Game *game, const Thing *from, ThingKind kind, Fixed y) {
    // What is held sticks out ahead, and may be in a wall. Its holder never is.
    const Body *origin = from->holder ? &game->players[from->holder - 1].mover.body : &from->body;
    Body body = thing_made(kind, from->body.x, y).body;
    const bool room = game->things.count < MAX_THINGS - THINGS_RESERVED / 2 &&
                      placement_find(&body, body_box(origin), &game->terrain);
    return room ? things_add(&game->things, kind, body.x, body.y) : NULL;
}
