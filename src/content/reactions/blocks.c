// What can be pushed. game/sim/reactions/solid.h moves them.
#include "content/define.h"
#include "engine/hash.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/things/ai.h"

#define BLOCK (TRAIT_SOLID | TRAIT_ANCHORED | TRAIT_RISKY)

static bool only_blasts(Game *game, Thing *block, Blow *blow) {
    (void)game, (void)block;
    return blow->cause == CAUSE_BLAST || blow->cause == CAUSE_THING + THING_BOULDER ||
           blow->cause == CAUSE_THING + THING_PICK;
}

DEFINE_KIND(STONE_BLOCK) = {
    .text = {.name = "STONE BLOCK",
             .epitaph = "SQUARED OFF BY A STONE BLOCK",
             .entry = "A STEP, A SHIELD, OR A NASTY SURPRISE FOR WHATEVER IS BELOW. PUSH IT."},
    .rules = {.size_px = {TILE_PX, TILE_PX},
              .health = 2,
              .damage = 2 * DAMAGE_BLAST,
              .worth = 500,
              .traits = BLOCK | TRAIT_HEAVY | TRAIT_FIREPROOF,
              .on_blow = only_blasts},
    .spawns = {.where = SPAWN_AS_LOOSE, .weight = 22},
    .look = {.sprite = SPRITE_STONE_BLOCK},
};

static void pack_ore(Game *game, Thing *crate) {
    const uint32_t luck = hash_place(game->plan.seed, crate->home_y, crate->home_x);
    container_of(crate)->contents = spawn_draw(game, SPAWN_IN_ROCK, luck);
}

static void ore_crate_think(Game *game, Thing *crate) {
    crate->pose = crate->health < kind_rules(THING_ORE_CRATE).health;
    if (ai_layers(game, crate, 0, 0) & TILE_LAVA) {
        harm_destroy(game, crate);
    }
}

DEFINE_KIND(ORE_CRATE) = {
    .text = {.name = "ORE CRATE",
             .epitaph = "FLATTENED BY AN ORE CRATE",
             .entry = "SLIDES EASILY, AND LANDS HARD. THERE IS A GEM INSIDE."},
    .rules = {.size_px = {TILE_PX, TILE_PX},
              .health = 2,
              .damage = DAMAGE_BLAST,
              .worth = 800,
              .traits = BLOCK | TRAIT_CONTAINER,
              .think = ore_crate_think,
              .on_spawn = pack_ore},
    .spawns = {.where = SPAWN_AS_LOOSE, .weight = 12},
    .look = {.sprite = SPRITE_ORE_CRATE, .poses = {1, 1}},
    .sounds = {.broken = SOUND_CRATE_OPENS},
};
