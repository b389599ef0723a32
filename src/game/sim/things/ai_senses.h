// How a thing finds players, feels the ground, and makes noises and other things.
//
// A thing may read any tile within WAKE_MARGIN of its own feet, or between itself and something
// else that is awake. Other tiles may not be loaded. It must not take the edge of the awake area
// for rock, or what it does would depend on the side from which a player came.
#pragma once

#include "game/sim/game.h"

// Every view shows at least this far round each player. An attack must start
// within it, and after a warning.
#define SIGHT_X (7 * TILE_SIZE)
#define SIGHT_Y (5 * TILE_SIZE)

// True once in every `period` ticks, a power of two. Things take turns, to spread the cost.
static inline bool ai_is_due(const Game *game, const Thing *thing, uint32_t period) {
    return ((game->floor_ticks + (uint32_t)(thing - game->things.list)) & (period - 1)) == 0;
}

// The nearest living player within this reach of a thing, or NULL.
Player *ai_nearest(Game *game, const Thing *thing, Fixed reach_x, Fixed reach_y);

// The same, however far.
static inline Player *ai_nearest_of_all(Game *game, const Thing *thing) {
    return ai_nearest(game, thing, INT32_MAX, INT32_MAX);
}

// True if the thing is on some living player's screen, even behind rock.
static inline bool ai_in_sight(Game *game, const Thing *thing) {
    return ai_nearest(game, thing, SIGHT_X, SIGHT_Y);
}

// True if no rock lies between the middles of two bodies, which must be within sight.
bool ai_clear_line(const Game *game, const Body *from, const Body *to);

// True if there is ground just ahead of a walker.
bool ai_ground_ahead(const Game *game, const Thing *thing);

// True if a grounded thing may rest. What is on a lift has to be carried along every tick.
static inline bool ai_on_firm_ground(const Game *game, const Thing *thing) {
    return game->terrain.lift_count == 0 ||
           (body_ground_layers(&thing->body, &game->terrain.map) & TILE_SUPPORT);
}

// Turns to face a body.
void ai_face(Thing *thing, const Body *body);

// Walks at a speed, turning at walls and, if `careful`, at edges. Returns true if it turned.
bool ai_patrol(const Game *game, Thing *thing, Fixed speed, bool careful);

// Sets a flier going straight at a body's feet.
void ai_head_for(Thing *thing, const Body *body, Fixed speed);

// Makes a thing that comes out of another, with its feet at height `y`, or as near as rock allows.
// Returns NULL if there is no room there, or it would take the last half of THINGS_RESERVED.
Thing *ai_spawn(Game *game, const Thing *from, ThingKind kind, Fixed y);

// Lists an event, such as a noise, at the middle of a thing.
static inline void ai_event(Game *game, const Thing *thing, EventKind kind) {
    events_add(&game->events, kind, thing->kind, thing->body.x, body_middle_y(&thing->body));
}
