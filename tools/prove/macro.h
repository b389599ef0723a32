// The moves that a proof may use. A macro is a small, fixed way of working the
// d-pad and the jump button, played on the game's own mover from rest to rest.
// None needs a run-up or a jump timed at an edge, so whatever they can do, a
// player can do with room to spare.
#pragma once

#include "game/sim/player/mover.h"

typedef enum { REST_STANDING, REST_LADDER, REST_HANG_LEFT, REST_HANG_RIGHT, REST_KIND_COUNT } Rest;

// A resting place: a tile, and a way of keeping still in it. Floating counts as standing.
typedef struct {
    int x, y;
    Rest rest;
} Place;

typedef struct {
    int8_t columns;    // steers to the middle of the tile this far across,
    int8_t detour;     // but first toward this one,
    uint8_t turn_tick; // until this tick
    uint8_t jump_ticks;
    int8_t rows;  // climbs this far instead of steering
    bool down;    // held with the jump; in water, held on the way
    uint8_t from; // a bit for each Rest that it suits
} Macro;

#define MACRO_COUNT 42
#define MACRO_MAX_COLUMNS 5
#define MACRO_MAX_TICKS 200

typedef uint64_t MacroSet;
#define MACRO_BIT(index) ((MacroSet)1 << (index))
#define MACRO_STEPS (MACRO_BIT(4) - 1) // the first few, which step or climb one tile
#define MACRO_ALL (MACRO_BIT(MACRO_COUNT) - 1)

Macro macro_get(int index);

static inline bool macro_suits(int index, Rest rest) {
    return macro_get(index).from >> rest & 1;
}

// A macro being played.
typedef struct {
    Macro macro;
    Place start;
    int tick;
    bool finished;
} MacroRun;

// The buttons for the next tick. Sets `finished` instead once the mover is at rest again.
unsigned macro_buttons(MacroRun *run, const Mover *mover, const TileMap *map);

// Gives the exact state in which a place's macros start; false if nobody can rest there.
bool place_start(Place place, const Terrain *terrain, Mover *mover);

// The place of a mover at rest; false if it is between places.
bool place_of(const Mover *mover, const Terrain *terrain, Place *place);
