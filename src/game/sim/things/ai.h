// The round that most creatures go through: idle, warn, strike, rest. It lives
// in `phase` and `timer`, so it survives sleep, and each stage has the pose of
// the same number. Here too are the ways of getting about that they share.
#pragma once

#include "game/sim/things/kind.h"
#include "game/sim/things/shot.h"

typedef enum { STAGE_IDLE, STAGE_WARN, STAGE_STRIKE, STAGE_REST, STAGE_COUNT } Stage;

#define LEAST_WARNING_TICKS 24

// Call it first. Moves to the next stage when the timer runs out, and returns the
// stage that has just begun, or STAGE_COUNT if none has. Idling never runs out.
Stage ai_run(Thing *thing, int strike_ticks, int rest_ticks);

void ai_enter(Thing *thing, Stage stage, int ticks);

// Begins the warning, with a noise, and turns to face a player.
void ai_warn(Game *game, Thing *thing, const Player *player, EventKind noise, int ticks);

// The nearest player within this many tiles, if no rock is between; or NULL.
Player *ai_see(Game *game, const Thing *thing, int tiles_x, int tiles_y);

// The same, but only while idle and on one tick in four: for starting a warning.
static inline Player *ai_spot(Game *game, const Thing *thing, int tiles_x, int tiles_y) {
    const bool looks = thing->phase == STAGE_IDLE && ai_is_due(game, thing, 4);
    return looks ? ai_see(game, thing, tiles_x, tiles_y) : NULL;
}

// How far a player is to the right of a thing, and how far their middle is below its middle.
static inline Fixed ai_dx(const Thing *thing, const Player *player) {
    return player->mover.body.x - thing->body.x;
}

static inline Fixed ai_dy(const Thing *thing, const Player *player) {
    return body_middle_y(&player->mover.body) - body_middle_y(&thing->body);
}

// Stops, once it is on the ground.
void ai_stand(const Game *game, Thing *thing);

// Patrols while idle, turning at edges, and otherwise stands.
void ai_pace(const Game *game, Thing *thing, Fixed speed);

// Patrols, and now and then turns toward a player whom it can see on its own level.
void ai_trail(Game *game, Thing *thing, Fixed speed);

// Walks the way that it faces, and waits at an edge.
void ai_advance(const Game *game, Thing *thing, Fixed speed);

// Flies up to the roof and hangs there. Returns true once it does.
bool ai_roost(const Game *game, Thing *thing);

// Steers a flier toward a point that is (dx, dy) away.
void ai_steer(Thing *thing, Fixed dx, Fixed dy, Fixed speed);

// Cruises to and fro in its pool. Out of water it flops about, and the result is false.
bool ai_swim(const Game *game, Thing *thing, Fixed speed);

// The layers of the tile at an offset from a thing's middle.
static inline unsigned ai_layers(const Game *game, const Thing *thing, Fixed dx, Fixed dy) {
    return tilemap_layers_at_point(&game->terrain.map, thing->body.x + dx,
                                   body_middle_y(&thing->body) + dy);
}

// Hurts the things that it runs into. That may be the end of it, so call this last.
void ai_trample(Game *game, const Thing *thing);

// Makes a thing where another stands. Returns NULL if there is no room, in the pool or the rock.
Thing *ai_spawn_here(Game *game, const Thing *at, ThingKind kind);

// An `on_touch` for what lies in wait: it is neither stomped nor bites before its warning is over.
bool ai_harmless_until_strike(Game *game, Thing *thing, Player *player);
