// A water butt lets out a little water when a player breaks it: enough to put out a fire, or to
// turn a pool of lava to rock.
#include "content/reactions/gush.h"
#include "game/sim/things/ai.h"

#define VOLUME_TILES 4

static void spill(Game *game, const Thing *butt) {
    ai_event(game, butt, EVENT_SPLASH);
    if (butt->blame) {
        gush_start(game, tile_containing(butt->body.x), tile_containing(body_middle_y(&butt->body)),
                   (Spill){TILE_WATER, VOLUME_TILES, butt->blame});
    }
}

DEFINE_KIND(WATER_BUTT) = {
    .text = {.name = "WATER BUTT",
             .epitaph = "DOUSED, WITH THE BARREL",
             .entry = "PUTS OUT FIRES AND NEWTS, AND TURNS LAVA TO ROCK."},
    .rules = {.size_px = {12, 13},
              .health = 1,
              .damage = 1,
              .worth = 1000,
              .traits = LOOSE | TRAIT_FRAGILE | TRAIT_RISKY,
              .on_end = spill},
    .spawns = {.where = SPAWN_AS_LOOSE, .weight = 24, .chapters = IN(TEMPLE) | IN(FOUNDRY)},
    .look = {.sprite = SPRITE_WATER_BUTT},
    .sounds = {.broken = SOUND_CRATE_OPENS},
};
