// Games for tests: on a drawn floor, or on a generated one.
#pragma once

#include "game/sim/game.h"
#include "tools/audit/floor_list.h"

// The one game that these work on.
extern Game scene;

// Starts play on a picture (see picture.h), with players standing at the marks 1 to 4.
// X is the exit, C a checkpoint, and < and > are dart traps.
void scene_draw(const char *picture);

// Starts a run and steps it until its floor can be played.
void scene_generate(RunSetup setup);

// The floor event that a floor of the campaign would have. It leaves the scene unfit to step.
FloorEventKind scene_floor_event_of(uint32_t seed, FloorId floor, bool calm);

// Adds a thing standing in a tile.
Thing *scene_add(ThingKind kind, int x, int y);

// The same, for a thing that player 1 is to blame for.
Thing *scene_add_blamed(ThingKind kind, int x, int y);

// Steps with this input for player 1 and none for the rest.
void scene_hold(Input input, int ticks);
void scene_step(const Input inputs[MAX_PLAYERS]);

// Holds an input until something is so, and fails if that takes ten seconds.
#define HOLD_UNTIL(input, condition)                                                               \
    for (int waited = 0; !(condition); waited++) {                                                 \
        assert_true(waited < 10 * TICKS_PER_SECOND);                                               \
        scene_hold(input, 1);                                                                      \
    }

// Takes the party through the exit, and steps until the next floor can be played.
void scene_next_floor(void);

// Presses for one tick, and lets go for one.
void scene_tap(Input input);

// How many events of a kind there have been since the scene began.
int scene_events(EventKind kind);

// How many things of a kind are awake, and the first of them.
int scene_count(ThingKind kind);
Thing *scene_find(ThingKind kind);

// Moves a player to the tile nearest (x, y) that they fit in, and makes them proof against harm.
void scene_warp(int player, int x, int y);

// The same, into the doorway of the exit, or of an arena's side exit.
void scene_warp_to_exit(int player, bool side);

// Paints every absent chunk.
void scene_load_all(void);

// A hash of the game without its events and its cache.
uint32_t scene_hash(void);
