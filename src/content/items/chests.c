// Chests always hold gear, and always make trouble about it.
#include "content/define.h"
#include "content/items/bomb.h"
#include "engine/hash.h"
#include "game/sim/floor/spawn_tables.h"

#define BURSTING_SPEED FIXED_RATIO(15, 2) // reached in five tiles; a throw falls short

typedef struct {
    Container container;
    int16_t last_vy;
} Strongbox;
KIND_STATE(Strongbox, strongbox_of);

static void pack_gear(Game *game, Thing *chest) {
    const uint32_t luck = hash_place(game->plan.seed, chest->home_y, chest->home_x);
    container_of(chest)->contents = spawn_pick(game, SPAWN_AS_GEAR, luck);
}

static void strongbox_think(Game *game, Thing *box) {
    if (!box->holder && (box->hits & BODY_HIT_GROUND) &&
        strongbox_of(box)->last_vy >= BURSTING_SPEED) {
        harm_destroy(game, box);
    } else {
        strongbox_of(box)->last_vy = box->body.vy;
    }
}

static bool strongbox_on_blow(Game *game, Thing *box, Blow *blow) {
    (void)game, (void)box;
    return blow->cause == CAUSE_BLAST || blow->cause == CAUSE_THING + THING_PICK;
}

static void powder_chest_on_end(Game *game, const Thing *was) {
    // A full pool gets no bomb, since one that waited in the store would come with no fuse.
    Thing *bomb =
        game->run.calm ? NULL : things_add(&game->things, THING_BOMB, was->body.x, was->body.y);
    if (bomb) {
        bomb->timer = BOMB_FUSE_TICKS;
        chain_blame(bomb, was->blame);
        bomb->body.vy = -FIXED(3);
        events_add(&game->events, EVENT_HISS, was->kind, was->body.x, was->body.y);
    }
}

DEFINE_KIND(STRONGBOX) = {
    .text = {.name = "STRONGBOX",
             .epitaph = "BRAINED BY A STRONGBOX",
             .entry = "THE KEY IS LONG LOST. A BLAST WILL DO, OR A LONG DROP."},
    .rules = {.size_px = {14, 12},
              .health = 2,
              .damage = 2,
              .worth = 6000,
              .traits = LOOSE | TRAIT_CONTAINER | TRAIT_FIREPROOF,
              .think = strongbox_think,
              .on_spawn = pack_gear,
              .on_blow = strongbox_on_blow},
    .spawns = {.where = SPAWN_AS_CHEST, .weight = 11},
    .look = {.sprite = SPRITE_CHESTS},
};

DEFINE_KIND(POWDER_CHEST) = {
    .text = {.name = "POWDER CHEST",
             .entry = "GOOD GEAR, PACKED WITH A BOMB THAT LIGHTS AS IT OPENS."},
    .rules = {.size_px = {14, 12},
              .health = 1,
              .worth = 6000,
              .traits = TRAIT_CARRIED | TRAIT_CONTAINER,
              .on_spawn = pack_gear,
              .on_end = powder_chest_on_end},
    .spawns = {.where = SPAWN_AS_CHEST, .weight = 8},
    .look = {.sprite = SPRITE_CHESTS, .frame = 1},
};
