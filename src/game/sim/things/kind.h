// A kind of thing: a creature, trap, item or shot. Each is defined in one file under src/content,
// and nothing else has to name it.
//
//     static void think(Game *game, Thing *grub) { ... }
//
//     DEFINE_KIND(GRUB) = {
//         .text = {.name = "GLOW GRUB", .epitaph = "NIBBLED BY A GLOW GRUB", .entry = "PLODS."},
//         .rules = {.size_px = {12, 9}, .health = 1, .traits = CREATURE, .think = think},
//         .spawns = {.where = SPAWN_ON_GROUND, .weight = 50},
//         .look = {.sprite = SPRITE_GRUB, CREATURE_POSES},
//     };
//
// Other content may call it THING_GRUB. Definitions stay in the ROM, so reading a part of one
// costs a copy; only `think` and the traits are in memory, for what is asked on every tick.
#pragma once

#include "game/content_rows.h"
#include "game/sim/game.h"
#include "game/sim/strings.h"
#include "game/sim/things/harm.h"
#include "game/sim/things/look.h"

enum {
    TRAIT_LIVING = 1 << 0,  // has legs: no friction or bounce; can be stomped, stunned and spiked
    TRAIT_HOSTILE = 1 << 1, // absent in Calm and near the entrance; if living, hurts on touch
    // How it moves. With none of these it falls.
    TRAIT_FLIES = 1 << 2,    // no gravity
    TRAIT_SWIMS = 1 << 3,    // no gravity in liquid
    TRAIT_PHASES = 1 << 4,   // no gravity, and it passes through rock
    TRAIT_ANCHORED = 1 << 5, // only its own behaviour moves it
    TRAIT_FIXED = 1 << 6,    // the same, and nothing harms it
    // What it stands up to.
    TRAIT_WHIP_PROOF = 1 << 7,
    TRAIT_SPIKY = 1 << 8,      // stomping it hurts
    TRAIT_HEAVY = 1 << 9,      // never knocked back or stunned
    TRAIT_FIREPROOF = 1 << 10, // lava too
    TRAIT_FIERY = 1 << 11,     // fireproof, and sets light to what it hurts; water ends it
    // What can be done with it.
    TRAIT_CARRIED = 1 << 12,   // it must then be at most 14 pixels each way
    TRAIT_MISSILE = 1 << 13,   // hurts what it hits at speed
    TRAIT_FRAGILE = 1 << 14,   // breaks on hitting anything at speed
    TRAIT_SHOT = 1 << 15,      // is always at speed, and lasts while `timer` runs: see shot.h
    TRAIT_COLLECTED = 1 << 16, // by touch
    TRAIT_CONTAINER = 1 << 17, // its Container's contents drop out when it breaks
    TRAIT_FLEETING = 1 << 18,  // not worth storing
    TRAIT_ROAMS = 1 << 19,     // never sleeps, so it must phase or be fixed, and read no tiles
    TRAIT_CLIMBABLE = 1 << 20, // it hangs down `phase` tiles, as a rope: see climbable.h
    TRAIT_SELLS = 1 << 21,     // it keeps a shop
    TRAIT_SHOUTS = 1 << 22,    // it has a `shout`
    TRAIT_SOLID = 1 << 23,     // it can be stood on and pushed; also anchored: see solid.h
    TRAIT_RISKY = 1 << 24,     // not hostile, but likewise absent in Calm and near the entrance
    TRAIT_PREY = 1 << 25,      // hunters go for it before a player: see ai_hunt.h
    TRAIT_LIMP = 1 << 26,      // as a missile, it does not hurt a player on whom it merely drops
    TRAIT_NO_BODY = 1 << 27,   // it lives, but leaves nothing behind when killed
    TRAIT_TINDER = 1 << 28,    // flames spread through it
};

// Where a kind can turn up. Each draw is by `weight`, among the kinds of the chapter.
enum {
    SPAWN_ON_GROUND = 1 << 0,  // a slot on the ground
    SPAWN_UNDER_ROOF = 1 << 1, // a slot under rock
    SPAWN_ON_WALL = 1 << 2,    // the slot in front of a trap block; it faces away from the block
    SPAWN_IN_WATER = 1 << 3,   // some slots under water, in place of their usual draw
    SPAWN_AS_TREASURE = 1 << 4,
    SPAWN_AS_LOOSE = 1 << 5,
    SPAWN_AS_CHEST = 1 << 6,
    SPAWN_IN_POT = 1 << 7,
    SPAWN_IN_CRATE = 1 << 8,
    SPAWN_IN_ROCK = 1 << 9,
    SPAWN_IN_SHOP = 1 << 10,   // sold in shops, for its `worth`
    SPAWN_AS_GEAR = 1 << 11,   // in strongboxes and on most shelves, where weight does not count
    SPAWN_IN_STRESS = 1 << 12, // thrown about by the stress test
    SPAWN_AS_PRIZE = 1 << 13,
};

// Where the rules need one particular kind, they ask for whichever has the job. Only one may.
typedef enum {
    JOB_NONE,
    JOB_BOMB, // what the bomb button spends
    JOB_ROPE,
    JOB_IDOL, // what wakes in the slot of that name
    JOB_KEY_1,
    JOB_KEY_2,
    JOB_SWITCH,
    JOB_HEALING,
    JOB_SUPPLIES,
    JOB_GOLD, // what is in gold rock
    JOB_COUNT
} Job;

// A chapter's bit, in a row's `chapters`.
#define IN(chapter) (1 << CHAPTER_##chapter)

#define WORTH_VITAL UINT16_MAX // never dropped from a full store, and wakes even into a crowd

// Runs each tick before the thing moves, unless it is stunned. It may remove the thing.
typedef void Think(Game *game, Thing *thing);

// Any of the functions may be NULL.
typedef struct {
    Think *think;
    // May change the blow, or return false to shrug it off. It must not remove the thing.
    bool (*on_blow)(Game *game, Thing *thing, Blow *blow);
    // After it has been killed or broken; `was` is a copy.
    void (*on_end)(Game *game, const Thing *was);
    // A living player overlaps it. Returning true replaces the usual bite, stomp or collection.
    bool (*on_touch)(Game *game, Thing *thing, Player *player);
    // Its holder pressed the whip button without down. Returning true replaces the throw.
    bool (*on_use)(Game *game, Thing *thing, Player *player);
    // Fire reaches it, whether or not that can harm it. It must not remove the thing.
    void (*on_fire)(Game *game, Thing *thing, Blame blame);
    // It has woken in its slot, or been sprung from an idol's.
    void (*on_spawn)(Game *game, Thing *thing);
    // A player collects it, and has had its `gold`. It is removed afterwards.
    void (*on_collect)(Game *game, const Thing *thing, Player *player);
    // A player is about to pick it up.
    void (*on_lift)(Game *game, Thing *thing, Player *player);
    // Its holder goes through the exit. Returning true keeps it from coming along.
    bool (*on_exit)(Game *game, Thing *thing, Player *player);
    // A blow is about to land on its holder. Returning true stops it.
    bool (*on_holder_blow)(Game *game, const Thing *thing, Player *player, const Blow *blow);
    // For JOB_BOMB and JOB_ROPE: a player pressed its button, and none has been made yet.
    void (*on_button)(Game *game, Player *player, Input input);
    uint32_t traits;
    uint16_t gold;
    uint16_t worth; // its price in a shop; with `gold`, what a full store goes by
    struct {
        uint8_t width, height;
    } size_px;
    uint8_t health; // 0 cannot be destroyed by blows
    uint8_t damage;
    uint32_t unused;
} KindRules;

typedef struct {
    uint16_t where;    // SPAWN_ bits
    uint16_t chapters; // a bit for each; none means all, and the Abyss takes from all
    uint8_t weight;
    uint8_t job;
    uint8_t first_floor; // of the campaign, above which it is never drawn
    uint8_t trades;      // the specialist shops that stock it, or that it keeps: a bit for each
} KindSpawns;

// Where a kind differs from the usual sounds: each is a SOUND_ name, or 0.
typedef struct {
    uint16_t broken, collected;
} KindSounds;

typedef struct {
    KindRules rules;
    KindSpawns spawns;
    ThingLook look;
    Shout shout;
    KindSounds sounds;
    Strings text;
} KindDef;

#define DEFINE_KIND(name) ROM_DATA const KindDef kind_def_##name

// See game/content_rows.h.
extern const int kind_count;
extern const ContentRow kind_rows[];
extern const uint16_t kind_order[];

// Those of THING_NONE are all zero.
KindRules kind_rules(ThingKind kind);
KindSpawns kind_spawns(ThingKind kind);
ThingLook kind_look(ThingKind kind);
Shout kind_shout(ThingKind kind);
KindSounds kind_sounds(ThingKind kind);
Strings kind_text(ThingKind kind);

// The kind at a place, from 1 to `kind_count` - 1, in the order that draws and lists use.
static inline ThingKind kind_at(int place) {
    return content_at(kind_order, place);
}

typedef struct {
    Think *think;
    size_t traits;
} KindCache;
extern KindCache kind_cache[MAX_KINDS];

extern ThingKind kind_jobs[JOB_COUNT];

// Fills those: see game/sim/content_cache.h.
void kinds_load(void);

static inline ThingKind kind_for(Job job) {
    return kind_jobs[job];
}

static inline unsigned kind_traits(ThingKind kind) {
    return (unsigned)kind_cache[kind].traits;
}

static inline bool thing_has(const Thing *thing, unsigned traits) {
    return kind_traits(thing->kind) & traits;
}

// Gold that is had by touching it, which an idol is not.
static inline bool thing_is_treasure(const Thing *thing) {
    return thing_has(thing, TRAIT_COLLECTED) && kind_rules(thing->kind).gold > 0;
}

// Something that bites, and can be stomped.
static inline bool thing_is_creature(const Thing *thing) {
    return thing_has(thing, TRAIT_LIVING) && thing_has(thing, TRAIT_HOSTILE);
}
