#include "tools/floors/played.h"

#include "game/sim/floor/spawn_tables.h"
#include "game/sim/floor/stream.h"
#include "game/sim/reactions/solid.h"
#include "game/sim/things/kind.h"
#include "tools/bot/router.h"

// The prover knows only the surface of water, so a flood is left out, as it is from any audit.
static void paint_afresh(Game *game) {
    game->floor_event.water_row = 0;
    tilemap_reset(&game->terrain.map, game->plan.width, game->plan.height);
    for (int y = 0; y * CHUNK_SIDE < game->plan.height; y++) {
        for (int x = 0; x * CHUNK_SIDE < game->plan.width; x++) {
            stream_load(game, x, y);
        }
    }
}

WholeFloor *played_floor_make(uint32_t run_seed, FloorId floor) {
    g_autoptr(Pilot) pilot = pilot_new(1);
    Game *game = &pilot->app.game;
    pilot_start_custom(pilot, run_from(run_seed, floor));
    game->players[0].health = UINT8_MAX;
    router_reach_exit(pilot, BOT_PEACEFUL);
    paint_afresh(game);
    WholeFloor *whole = whole_floor_of_game(game);
    for (int at = 0; at < whole->width * whole->height; at++) {
        const int x = at % whole->width;
        const int y = at / whole->width;
        if (tile_is_slot(whole->tiles[at]) &&
            (kind_traits(spawn_kind_in_slot(game, whole->tiles[at], x, y)) & TRAIT_SOLID) &&
            solid_has_room(game, x, y)) {
            whole->tiles[at] = TILE_ROCK;
        }
    }
    return whole;
}
