// What each character in a room file means. docs/rooms.md has the same list for designers.
#pragma once

#include "game/tile.h"

typedef enum {
    MARK_UNKNOWN,
    MARK_TILE,        // just its tile; may be used in obstacle blocks too
    MARK_ROOM_ONLY,   // has a meaning of its own in a room
    MARK_BLOCK_ONLY,  // the stone that the room has round the socket
    MARK_COIN,        // one of two tiles, by a coin of its own
    MARK_SHARED_COIN, // the same, by the coin that every mark with its letter shares
    MARK_BLOCK,       // part of a socket
} MarkClass;

typedef struct {
    MarkClass class;
    Tile tile, other_tile;
    char mirrored; // if it is not its own mirror image
} Mark;

Mark legend_mark(char character);

// The plain mark for a tile that a coin or a block can leave.
char legend_character(Tile tile);
