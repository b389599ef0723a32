// Everything that differs between kinds of thing.
#pragma once

#include "sim/game.h"

enum {
    TRAIT_CREATURE = 1 << 0, // hurts on touch, and can be stomped
    TRAIT_FLIES = 1 << 1,    // no gravity, and it keeps its speed
    TRAIT_FIXED = 1 << 2,    // only its own behaviour moves it; nothing harms it
    TRAIT_CARRIED = 1 << 3,
    TRAIT_MISSILE = 1 << 4,   // hurts what it hits at speed
    TRAIT_FRAGILE = 1 << 5,   // breaks on hitting anything at speed
    TRAIT_COLLECTED = 1 << 6, // by touch
    TRAIT_FLEETING = 1 << 7,  // not worth storing
};

typedef struct {
    void (*think)(Game *game, Thing *thing); // each tick, before it moves; may remove it
    const char *epitaph;                     // for a player whom it kills
    uint16_t gold;
    uint16_t worth; // what a full store goes by, with `gold`
    uint8_t half_width_px, height_px;
    uint8_t health; // 0 cannot be destroyed by blows
    uint8_t damage;
    uint8_t traits;
} ThingDef;

extern const ThingDef thing_defs[THING_KIND_COUNT];

static inline bool thing_has(const Thing *thing, unsigned traits) {
    return thing_defs[thing->kind].traits & traits;
}

// The behaviours, one to a file in creatures/, items/ and traps/.
void grub_think(Game *game, Thing *grub);
void moth_think(Game *game, Thing *moth);
void hopper_think(Game *game, Thing *hopper);
void bomb_think(Game *game, Thing *bomb);
void rope_think(Game *game, Thing *rope);
void dart_trap_think(Game *game, Thing *trap);
void boulder_think(Game *game, Thing *boulder);
void crumble_think(Game *game, Thing *crumble);

#define BOMB_FUSE_TICKS 120
#define ROPE_TILES 8

// The box in which a hanging rope can be climbed.
Box rope_box(const Thing *rope);
// Sends a new rope up, or lets it down from where it is.
void rope_launch(Thing *rope, bool upward);

// Sets a boulder to drop nearby and roll at the idol's altar.
void boulder_release(Game *game, const Thing *idol);

// Starts any crumbling tile under a body.
void crumble_under(Game *game, const Body *body);
