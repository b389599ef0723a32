// Every change to a floor's water and lava. Liquid never flows from tile to tile: a pool loses
// whole rows, and a basin gains them. Each change is noted in `game->liquids`, which lasts, and
// made to the chunks in memory, which do not.
#pragma once

#include "game/sim/game.h"

// Drains whatever has liquid in this resident tile, down to that row. Returns about how many tiles
// went.
int liquids_drain(Game *game, int x, int y);

// Fills a row of resident, open tiles with TILE_WATER or TILE_LAVA. Returns false, and does
// nothing, if the record is full or lava would cover a doorway.
bool liquids_fill(Game *game, Box row, unsigned liquid);

// Turns the pool or puddle that has lava in this tile to rock.
void liquids_quench(Game *game, int x, int y);

// True of a thing that cannot be in rock, but is in rock that was lava.
bool liquids_have_buried(const Game *game, const Thing *thing);

// Applies the record to a chunk that has just been painted, before its changed tiles are.
void liquids_paint(const Game *game, Tile tiles[CHUNK_TILES], int chunk_x, int chunk_y);
