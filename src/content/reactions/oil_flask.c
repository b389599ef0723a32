// An oil flask bursts into a patch of fire where it is thrown. A whip does nothing to it.
#include "content/reactions/fire.h"

#define SPLASH_TILES 1 // each way
#define DRIP_TILES 3   // how far down it looks for something to burn on

static void burn_on_ground(Game *game, int x, int y, Blame blame) {
    const TileMap *map = &game->terrain.map;
    for (int row = y; row < y + DRIP_TILES && !(tilemap_layers(map, x, row) & TILE_SOLID); row++) {
        if (tilemap_layers(map, x, row + 1) & TILE_SUPPORT) {
            fire_start(game, x, row + 1, blame);
            return;
        }
    }
}

static void burst(Game *game, const Thing *flask) {
    const int x = tile_containing(flask->body.x);
    const int y = tile_containing(body_middle_y(&flask->body));
    for (int dx = -SPLASH_TILES; dx <= SPLASH_TILES; dx++) {
        burn_on_ground(game, x + dx, y, flask->blame);
    }
    const Box box = body_box(&flask->body);
    harm_area_from(game, box, box_grown(box, FIXED(6), FIXED(6)),
                   (Blow){.cause = CAUSE_FIRE, .ignites = true, .blame = flask->blame}, NULL,
                   ALL_PLAYERS);
}

DEFINE_KIND(OIL_FLASK) = {
    .text = {.name = "OIL FLASK",
             .epitaph = "CROWNED WITH AN OIL FLASK",
             .entry = "THROW IT, AND STAND CLEAR OF ANYTHING WOODEN."},
    .rules = {.size_px = {8, 10},
              .damage = 1,
              .worth = 1000,
              .traits = LOOSE | TRAIT_FRAGILE | TRAIT_RISKY,
              .on_end = burst},
    .spawns = {.where = SPAWN_AS_LOOSE, .weight = 12},
    .look = {.sprite = SPRITE_OIL_FLASK, .poses = {2}, .light_px = 40},
};
