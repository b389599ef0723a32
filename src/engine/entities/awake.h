// Awake areas: a box of tiles round each player, inside which entities are awake. The game keeps
// MAX_PLAYERS of them in its state, all zero at first, and waking.h moves them. These functions
// ask about them, for an entity that must not act on what is asleep:
//
//     #include "engine/entities/awake.h"
//
//     bool may_explode(const Box awake[MAX_PLAYERS], const TileMap *map, int x, int y) {
//         return awake_covers(awake, map, box_grown((Box){x, y, x + 1, y + 1}, 3, 3));
//     }
#pragma once

#include "engine/entities/pool.h"
#include "engine/world/changed_tiles.h"

static inline bool awake_has_tile(const Box awake[MAX_PLAYERS], int x, int y) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (box_contains(awake[i], x, y)) {
            return true;
        }
    }
    return false;
}

// Feet on the line between two rows are in the upper one.
static inline bool awake_has_feet(const Box awake[MAX_PLAYERS], Fixed x, Fixed y) {
    return awake_has_tile(awake, tile_containing(x), tile_containing(y - FIXED_EPSILON));
}

// True if one area holds all of the box, in tiles, that is inside the map.
static inline bool awake_covers(const Box awake[MAX_PLAYERS], const TileMap *map, Box tiles) {
    tiles = box_clipped(tiles, tilemap_bounds(map));
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (box_equals(box_clipped(tiles, awake[i]), tiles)) {
            return true;
        }
    }
    return false;
}

// For an entity that is going to sleep. If it is untouched, this resets its slot to make it again,
// and returns true: it need not be stored. One whose slot is in an awake area cannot go back, since
// it would reappear in front of a player.
static inline bool awake_send_home(const Box awake[MAX_PLAYERS], ChangedTiles *changed,
                                   const void *leaving) {
    const Entity *entity = leaving;
    if (!entity->untouched || awake_has_tile(awake, entity->home_x, entity->home_y)) {
        return false;
    }
    changed_tiles_clear(changed, entity->home_x, entity->home_y);
    return true;
}
