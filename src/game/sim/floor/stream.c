#include "game/sim/floor/stream.h"

#include "game/gen/paint.h"
#include "game/sim/floor/liquids.h"
#include "game/sim/versus/versus.h"

Anchors stream_anchors(const Game *game) {
    const FloorPlan *plan = &game->plan;
    const bool scenery = game->run.player_count == 0;
    Anchors anchors = {.count = scenery ? 1 : game->run.player_count};
    for (int i = 0; i < anchors.count; i++) {
        const Body *body = &game->players[i].mover.body;
        const int x = scenery ? plan->entrance_x : tile_containing(body->x);
        const int y = scenery ? plan->entrance_y : tile_containing(body_middle_y(body));
        anchors.list[i].x = int_clamp(x, ANCHOR_MARGIN_X, plan->width - 1 - ANCHOR_MARGIN_X);
        anchors.list[i].y = int_clamp(y, ANCHOR_MARGIN_Y, plan->height - 1 - ANCHOR_MARGIN_Y);
    }
    return anchors;
}

void stream_paint(const Game *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
    paint_chunk(tiles, &game->plan, chunk_x, chunk_y);
    liquids_paint(game, tiles, chunk_x, chunk_y);
    paint_changes(tiles, &game->plan, &game->changed_tiles, chunk_x, chunk_y);
    floor_event_flood_chunk(&game->floor_event, tiles, chunk_y * CHUNK_SIDE);
    if (game_is_versus(game)) {
        versus_paint(&game->versus, tiles);
    }
}

void stream_load(Game *game, int chunk_x, int chunk_y) {
    stream_paint(game, tilemap_claim(&game->terrain.map, chunk_x, chunk_y), chunk_x, chunk_y);
}

static void paint(const void *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y) {
    stream_paint(game, tiles, chunk_x, chunk_y);
}

void stream_step(Game *game, bool urgent) {
    const Anchors anchors = stream_anchors(game);
    if (urgent) {
        chunk_stream_step(&game->terrain.map, &anchors, paint, game);
    } else {
        chunk_stream_prepare(&game->terrain.map, &anchors, paint, game);
    }
}
