// Games for tests: on a drawn floor, or on a generated one.
#pragma once

#include "sim/game.h"

// The one game that these work on.
extern Game scene;

// Starts play on a picture (see picture.h), with players standing at the marks 1 to 4.
// X is the exit, C a checkpoint, and < and > are dart traps.
void scene_draw(const char *picture);

// Starts a run and steps it until its floor can be played.
void scene_generate(RunSetup setup);

// Adds a thing standing in a tile.
Thing *scene_add(ThingKind kind, int x, int y);

// Steps with this input for player 1 and none for the rest.
void scene_hold(Input input, int ticks);
void scene_step(const Input inputs[MAX_PLAYERS]);

// Presses for one tick, and lets go for one.
void scene_tap(Input input);

// How many events of a kind there have been since the scene began.
int scene_events(EventKind kind);

// How many things of a kind are awake, and the first of them.
int scene_count(ThingKind kind);
Thing *scene_find(ThingKind kind);

// Moves a player to the tile nearest (x, y) that they fit in, and makes them proof against harm.
void scene_warp(int player, int x, int y);

// Paints every absent chunk.
void scene_load_all(void);

// A hash of the game without its events and its cache.
uint32_t scene_hash(void);
