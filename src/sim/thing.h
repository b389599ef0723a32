// Everything on a floor but the players and the tiles: creatures, treasure,
// bombs, ropes and traps. Only things near a player are awake and in this pool.
#pragma once

#include "world/body.h"

typedef enum {
    THING_NONE,
    THING_GRUB,
    THING_MOTH,   // `phase` is a MothPhase
    THING_HOPPER, // `phase` is a HopperPhase
    THING_ROCK,
    THING_POT,
    THING_CRATE,
    THING_IDOL,
    THING_NUGGET,
    THING_GOLD,
    THING_GEM_SMALL,
    THING_GEM_MEDIUM,
    THING_GEM_LARGE,
    THING_BOMB_BAG,
    THING_ROPE_COIL,
    THING_HEART,
    THING_KEY_1,
    THING_KEY_2,
    THING_SWITCH, // `phase` is 1 once it has been thrown
    THING_BOMB,   // `timer` is the fuse left
    THING_ROPE,   // hangs `phase` tiles, counting the one that its hook is in; 0 while in flight
    THING_DART,
    THING_DART_TRAP, // unseen: the trigger in front of a loaded dart block
    THING_BOULDER,   // unseen while `timer` runs: dust warns of where it will drop
    THING_CRUMBLE,   // unseen: the time left to the crumbling tile that it is in
    THING_KIND_COUNT
} ThingKind;

typedef enum { MOTH_RESTING, MOTH_WAKING, MOTH_FLYING } MothPhase;
typedef enum { HOPPER_SITTING, HOPPER_CROUCHING, HOPPER_LEAPING } HopperPhase;

typedef struct {
    Body body;
    uint16_t home_x, home_y; // the slot that it woke from, while `untouched`
    uint8_t kind;
    uint8_t generation; // changes each time the pool's slot is used
    uint8_t health;
    uint8_t phase, timer; // for its behaviour to use
    int8_t facing;        // -1 or 1
    uint8_t holder;       // the carrying player's number from 1, or 0
    uint8_t thrower;      // likewise; it cannot hit its thrower while `grace_ticks` runs
    uint8_t grace_ticks;
    uint8_t flash_ticks; // it has just been hit, and cannot be hit again yet
    bool untouched;      // the seed can make it again, so it need not be stored
    bool resting;        // it lies still, and costs nothing until disturbed
} Thing;

#define MAX_THINGS 160
// Waking leaves this many slots free, so that bombs and ropes still work in a crowd.
#define THINGS_RESERVED 24

typedef struct {
    Thing list[MAX_THINGS];
    int32_t end; // every slot from here on is free; so is any whose kind is THING_NONE
    int32_t count;
} Things;

// A reference that goes stale, rather than wrong, when its thing is removed. 0 is none.
typedef uint16_t ThingId;

// A thing in its first state, with its feet at (x, y).
Thing thing_made(ThingKind kind, Fixed x, Fixed y);

// Returns NULL if the pool is full.
Thing *things_add(Things *things, ThingKind kind, Fixed x, Fixed y);
void things_remove(Things *things, Thing *thing);

ThingId things_id(const Things *things, const Thing *thing);
// Returns NULL if the thing has gone.
Thing *things_find(Things *things, ThingId id);

// A bomb flashes faster as its fuse burns down.
static inline bool thing_fuse_flashing(const Thing *bomb) {
    return bomb->timer % (bomb->timer > 48 ? 24 : 8) < 4;
}
