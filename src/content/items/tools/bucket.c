// The bucket takes water or lava from a pool, and pours it out somewhere else.
#include "content/reactions/gush.h"
#include "game/sim/player/explorer.h"

#define USE_TICKS 20
#define DIP_TILES 2 // below the holder's own row
#define WATER_TILES 3
#define LAVA_TILES 2 // too little to flood a shop

enum { BUCKET_EMPTY, BUCKET_OF_WATER, BUCKET_OF_LAVA };

// The first liquid in a column from a row down, unless rock comes before it.
static unsigned liquid_below(const TileMap *map, int x, int y) {
    for (int row = y; row <= y + DIP_TILES; row++) {
        const unsigned layers = tilemap_layers(map, x, row);
        if (layers & (TILE_LIQUID | TILE_BLOCKING)) {
            return layers & TILE_LIQUID;
        }
    }
    return 0;
}

static void pour(Game *game, Thing *bucket, int x, int y) {
    const bool lava = bucket->phase == BUCKET_OF_LAVA;
    gush_start(
        game, x, y,
        (Spill){lava ? TILE_LAVA : TILE_WATER, lava ? LAVA_TILES : WATER_TILES, bucket->holder});
    bucket->phase = BUCKET_EMPTY;
    events_add(&game->events, EVENT_SPLASH, 0, tile_middle(x), tile_middle(y));
}

static bool bucket_on_use(Game *game, Thing *bucket, Player *player) {
    const TileMap *map = &game->terrain.map;
    const int x = mover_column(&player->mover);
    const int y = tile_containing(body_middle_y(&player->mover.body));
    const int ahead = x + player->mover.facing;
    player->tool_ticks = USE_TICKS;
    if (bucket->phase != BUCKET_EMPTY) {
        pour(game, bucket, tilemap_layers(map, ahead, y) & TILE_BLOCKING ? x : ahead, y);
        return true;
    }
    const unsigned liquid = liquid_below(map, x, y) | liquid_below(map, ahead, y);
    if (liquid) {
        bucket->phase = liquid & TILE_WATER ? BUCKET_OF_WATER : BUCKET_OF_LAVA;
    }
    explorer_event(game, player, liquid ? EVENT_SPLASH : EVENT_EMPTY_HANDED);
    return true;
}

// A wound spills it over its holder, which puts out a fire or starts one.
static bool spill(Game *game, const Thing *held, Player *player, const Blow *blow) {
    if (blow->damage > 0 && held->phase != BUCKET_EMPTY) {
        pour(game, things_find(&game->things, player->held), mover_column(&player->mover),
             tile_containing(body_middle_y(&player->mover.body)));
    }
    return false;
}

static void bucket_think(Game *game, Thing *bucket) {
    (void)game;
    bucket->pose = bucket->phase;
}

// `phase` is what it holds.
DEFINE_KIND(BUCKET) = {
    .text = {.name = "BUCKET",
             .entry = "DIP IT IN WATER OR LAVA, AND POUR IT WHERE YOU LIKE. A WOUND SPILLS IT."},
    .rules = {.size_px = {10, 10},
              .worth = 3000,
              .traits = TRAIT_CARRIED | TRAIT_FIREPROOF,
              .think = bucket_think,
              .on_use = bucket_on_use,
              .on_holder_blow = spill},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 0, .poses = {1, 1, 1}},
};
