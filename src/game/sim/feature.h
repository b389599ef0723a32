// A feature is a piece of content that is no single thing, but acts on the whole run: the shops,
// the pursuer, a chain of secrets. The rules know it only by its hooks.
//
//     static void on_floor_start(Game *game) { spots_settle(game, THING_HERMIT, HERMIT_SALT); }
//
//     DEFINE_FEATURE(HERMIT) = {.on_floor_start = on_floor_start};
//
// Where several have the same hook, they are called in the order of src/content/order.txt.
#pragma once

#include "game/hook_list.h"
#include "game/sim/game.h"
#include "game/sim/things/harm.h"

// Liquid that has been let out.
typedef struct {
    unsigned liquid; // TILE_WATER or TILE_LAVA
    int volume;      // in tiles
    Blame blame;
} Spill;

// Any may be NULL.
typedef struct {
    // Play begins on a new floor.
    void (*on_floor_start)(Game *game);
    // Each tick of play, after the players and things have moved.
    void (*on_tick)(Game *game);
    // Returns what wakes in a slot, which so far is `kind`. It may go only by the plan and the
    // place.
    ThingKind (*fill_slot)(const Game *game, TileKind slot, int x, int y, ThingKind kind);
    // A thing has woken in its slot.
    void (*on_spawn)(Game *game, Thing *thing, TileKind slot);
    // A blow reaches a thing, which may yet shrug it off.
    void (*on_blow)(Game *game, Thing *thing, const Blow *blow);
    // A thing has been killed or broken; `was` is a copy.
    void (*on_end)(Game *game, const Thing *was);
    // Fire has spread from `source` over an area, and has reached the players and things there.
    void (*on_fire)(Game *game, Box source, Box area, Blame blame);
    // A pool has lost rows through a hole in this tile.
    void (*on_breach)(Game *game, int x, int y, Spill spill);
    // Each tick that a player stands on the ground, unless they have PERK_LIGHT_FOOTED.
    void (*on_stand)(Game *game, const Player *player);

    // The rest are for wares, the things that are `for_sale`.
    // Each tick that a ware moves, and now and then while it rests.
    void (*on_ware_tick)(Game *game, Thing *ware);
    // A living player touches at least one.
    void (*on_ware_touch)(Game *game, Player *player, Input pressed);
    // A player can pick one up only if some feature allows it.
    bool (*may_lift_ware)(const Game *game, const Player *player);
} FeatureDef;

#define DEFINE_FEATURE(name) ROM_DATA const FeatureDef feature_def_##name

// Gives a feature a struct of its own, which starts all zero, lasts for the whole run, and is saved
// for Continue. FEATURE_STATE(Shops, shops_of, SHOP) makes `Shops *shops_of(const Game *)`.
// Saves hold these bytes, so once a field has been released it must keep its place and meaning.
#define FEATURE_STATE(Type, accessor, name)                                                        \
    static inline Type *accessor(const Game *game) {                                               \
        return (Type *)game->story.features[FEATURE_##name];                                       \
    }                                                                                              \
    _Static_assert(sizeof(Type) <= FEATURE_STATE_BYTES, "too big for a feature")

// See game/content_rows.h.
extern const int feature_count;
extern const ContentRow feature_rows[];
extern const uint16_t feature_order[];

extern HookList feature_hooks;

// A loop over the features' hooks of one name, which is the function in its body.
#define EACH_FEATURE_HOOK(member) EACH_HOOK (member, &feature_hooks, FeatureDef)
