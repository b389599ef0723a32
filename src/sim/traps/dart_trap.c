// A dart trap fires once, at the first player or thrown thing to cross its line.
#include "sim/kinds/hazards.h"

#define RANGE_TILES 7
#define DART_SPEED FIXED(6)

static bool is_in_line(const Game *game, const Thing *trap, const Body *body) {
    const int column = tile_containing(trap->body.x);
    const int row = tile_containing(trap->body.y - FIXED_EPSILON);
    const int tiles = (tile_containing(body->x) - column) * trap->facing;
    const Box box = body_box(body);
    if (tiles < 0 || tiles >= RANGE_TILES || box.bottom <= tile_start(row) + FIXED(2) ||
        box.top >= tile_start(row + 1) - FIXED(2)) {
        return false;
    }
    for (int i = 1; i <= tiles; i++) {
        if (tilemap_layers(&game->terrain.map, column + i * trap->facing, row) & TILE_BLOCKING) {
            return false;
        }
    }
    return true;
}

static bool is_tripped(Game *game, const Thing *trap) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Player *player = &game->players[i];
        if (player->status == PLAYER_ALIVE && is_in_line(game, trap, &player->mover.body)) {
            return true;
        }
    }
    const Fixed far = trap->body.x + trap->facing * tile_start(RANGE_TILES);
    const Box line =
        box_including(body_box(&trap->body), (Box){far, trap->body.y - TILE_SIZE, far, trap->body.y});
    EACH_THING_IN(thing, &game->things, line) {
        if (!thing->resting && !thing->untouched && !thing->holder &&
            thing_has(thing, TRAIT_CARRIED) && is_in_line(game, trap, &thing->body)) {
            return true;
        }
    }
    return false;
}

void dart_trap_think(Game *game, Thing *trap) {
    const Fixed x = trap->body.x;
    const Fixed y = trap->body.y - TILE_SIZE / 2 + FIXED(1);
    const int8_t facing = trap->facing;
    trap->resting = true;
    if (!(tilemap_layers_at_point(&game->terrain.map, x - facing * TILE_SIZE, y) & TILE_SOLID)) {
        things_remove(&game->things, trap); // its block has been blown away
    } else if (is_tripped(game, trap)) {
        things_remove(&game->things, trap);
        Thing *dart = things_add(&game->things, THING_DART, x, y);
        dart->facing = facing;
        dart->timer = UINT8_MAX;
        dart->body.vx = (int16_t)(facing * DART_SPEED);
        events_add(&game->events, EVENT_DART, 0, x, y);
    }
}
