// Looking at everything in sight would cost more than the rest of the tick. So
// each tick charts one row for one player, and looks at a few of the things.
#include "game/sim/game.h"

// What every layout of the screen shows round a player.
#define SEEN_TILES_X 15
#define SEEN_TILES_Y 8

#define MET_REACH_X FIXED(10 * TILE_PX)
#define MET_REACH_Y FIXED(6 * TILE_PX)
#define THINGS_A_TICK 8
_Static_assert(MAX_THINGS % THINGS_A_TICK == 0, "the pool is looked over in equal parts");

int minimap_cell_tiles(const Game *game) {
    return game->plan.width <= 2 * MINIMAP_COLUMNS && game->plan.height <= 2 * MINIMAP_ROWS ? 2 : 4;
}

void minimap_begin(Game *game) {
    ZERO(game->minimap.cells);
}

// Judges a cell by the middle tile of each quarter. A cell lies within one chunk.
static MinimapCell survey(const TileMap *map, int x, int y, int side) {
    int open = 0;
    for (int row = y + side / 4; row < y + side; row += side / 2) {
        const Tile *tiles = tilemap_run(map, x, row) + side / 4;
        open +=
            !(tile_layers(tiles[0]) & TILE_SOLID) + !(tile_layers(tiles[side / 2]) & TILE_SOLID);
    }
    return open == 0 ? MINIMAP_ROCK : open <= 2 ? MINIMAP_MIXED : MINIMAP_OPEN;
}

static void minimap_row(Game *game, int index, uint32_t turn) {
    const Body *body = &game->players[index].mover.body;
    const int side = minimap_cell_tiles(game);
    const int x =
        int_clamp(tile_containing(body->x), SEEN_TILES_X, game->plan.width - SEEN_TILES_X);
    const int y = tile_containing(body_middle_y(body)) - SEEN_TILES_Y +
                  (int)(turn % (2U * SEEN_TILES_Y / (uint32_t)side + 1)) * side;
    const Box line =
        box_clipped((Box){x - SEEN_TILES_X, y, x + SEEN_TILES_X, y + 1}, game->awake[index]);
    if (line.top >= line.bottom) {
        return;
    }
    const int row = y / side;
    for (int column = line.left / side; column * side < line.right; column++) {
        const MinimapCell cell = survey(&game->terrain.map, column * side, row * side, side);
        uint8_t *bits = &game->minimap.cells[row][column / 4];
        *bits ^= (uint8_t)((minimap_at(&game->minimap, column, row) ^ cell) << (column % 4 * 2));
    }
}

static bool is_in_sight(const Game *game, const Thing *thing) {
    for (int i = 0; i < game->run.player_count; i++) {
        const Body *body = &game->players[i].mover.body;
        if (game->players[i].status == PLAYER_ALIVE &&
            int_abs(body->x - thing->body.x) <= MET_REACH_X &&
            int_abs(body->y - thing->body.y) <= MET_REACH_Y) {
            return thing->pose != POSE_HIDDEN;
        }
    }
    return false;
}

static void meet_things(Game *game) {
    KindSet *met = &game->minimap.met;
    const int first = (int)(game->floor_ticks * THINGS_A_TICK % MAX_THINGS);
    for (int i = first; i < int_min(first + THINGS_A_TICK, game->things.end); i++) {
        const Thing *thing = &game->things.list[i];
        if (thing->kind != THING_NONE && !kind_set_has(met, thing->kind) &&
            is_in_sight(game, thing)) {
            kind_set_add(met, thing->kind);
        }
    }
    // Whatever hurts a player has been met, however briefly it was there.
    for (int i = 0; i < game->run.player_count; i++) {
        if (game->players[i].cause > CAUSE_THING) {
            kind_set_add(met, game->players[i].cause - CAUSE_THING);
        }
    }
}

void minimap_step(Game *game) {
    const int index = (int)(game->floor_ticks % game->run.player_count);
    if (game->players[index].status == PLAYER_ALIVE) {
        minimap_row(game, index, game->floor_ticks / game->run.player_count);
    }
    meet_things(game);
}
