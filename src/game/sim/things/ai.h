// The state machine that creatures, traps and bosses share, and the common ways of moving.
//
// A thing goes round four phases: it idles, warns, strikes and rests. The phase is kept in `phase`,
// and the ticks since it began in `timer`, so both survive sleep. Each phase shows the pose of the
// same number, unless the thing then chooses another.
//
//     static const AiCycle cycle = {
//         .warn_ticks = 40, .strike_ticks = 14, .rest_ticks = 90, .warn_event = EVENT_GROWL};
//
//     static void think(Game *game, Thing *toad) {
//         ai_run(game, toad, &cycle);
//         if (ai_just_began(toad, AI_STRIKE)) {
//             spit(game, toad);
//         }
//         const Player *player = ai_spot(game, toad, 6, 3);
//         if (player) {
//             ai_warn(game, toad, &cycle, player);
//         }
//     }
#pragma once

#include "game/sim/things/kind.h"
#include "game/sim/things/shot.h"

// A kind may have more phases, numbered from AI_PHASE_COUNT. They last until it ends them.
typedef enum { AI_IDLE, AI_WARN, AI_STRIKE, AI_REST, AI_PHASE_COUNT } AiPhase;

#define LEAST_WARNING_TICKS 24 // for a creature

typedef struct {
    // How long each phase lasts. One that is left out lasts until the thing ends it. Idling runs
    // out only while a player is in sight, so that no attack begins off screen.
    uint8_t idle_ticks, warn_ticks, strike_ticks, rest_ticks;
    // The EventKinds that are heard as those phases begin. One that is left out is silent.
    uint8_t warn_event, strike_event;
} AiCycle;

// Begins a phase, silently.
static inline void ai_enter(Thing *thing, AiPhase phase) {
    thing->phase = thing->pose = (uint8_t)phase;
    thing->timer = 0;
}

// Begins the next phase now, with its noise.
static inline void ai_next_phase(Game *game, Thing *thing, const AiCycle *cycle) {
    ai_enter(thing, (thing->phase + 1) % AI_PHASE_COUNT);
    if (thing->phase == AI_WARN && cycle->warn_event) {
        // One tick is only a trigger's click: such a trap has warned in its own way.
        CHECK(cycle->warn_ticks == 1 || event_is_warning(cycle->warn_event));
        ai_event(game, thing, cycle->warn_event);
    } else if (thing->phase == AI_STRIKE && cycle->strike_event) {
        ai_event(game, thing, cycle->strike_event);
    }
}

static inline bool ai_phase_is_over(Game *game, const Thing *thing, const AiCycle *cycle) {
    switch (thing->phase) {
    case AI_IDLE:
        return cycle->idle_ticks && thing->timer >= cycle->idle_ticks && ai_in_sight(game, thing);
    case AI_WARN:
        return cycle->warn_ticks && thing->timer >= cycle->warn_ticks;
    case AI_STRIKE:
        return cycle->strike_ticks && thing->timer >= cycle->strike_ticks;
    case AI_REST:
        return cycle->rest_ticks && thing->timer >= cycle->rest_ticks;
    default:
        return false;
    }
}

// Runs one tick of the cycle; call it first. `timer` stops at 255. This is always inlined, so that
// a constant cycle becomes code, and takes none of the cart's memory.
__attribute__((always_inline)) static inline void ai_run(Game *game, Thing *thing,
                                                         const AiCycle *cycle) {
    thing->resting = false;
    thing->pose = thing->phase;
    count_up_byte(&thing->timer);
    if (ai_phase_is_over(game, thing, cycle)) {
        ai_next_phase(game, thing, cycle);
    }
}

// After `ai_run`, true on the first tick of a phase that the cycle has moved on to.
static inline bool ai_just_began(const Thing *thing, AiPhase phase) {
    return thing->phase == phase && thing->timer == 0;
}

// Ends a creature's idling: it turns to face a player, and begins its warning.
static inline void ai_warn(Game *game, Thing *thing, const AiCycle *cycle, const Player *player) {
    CHECK(thing->phase == AI_IDLE);
    CHECK(cycle->warn_ticks >= LEAST_WARNING_TICKS && event_is_warning(cycle->warn_event));
    ai_face(thing, &player->mover.body);
    ai_enter(thing, AI_WARN);
    ai_event(game, thing, cycle->warn_event);
}

// The nearest player within this many tiles, if no rock is between; or NULL.
Player *ai_see(Game *game, const Thing *thing, int tiles_x, int tiles_y);

// The same, but only while idle and on one tick in four: for starting a warning.
static inline Player *ai_spot(Game *game, const Thing *thing, int tiles_x, int tiles_y) {
    const bool looks = thing->phase == AI_IDLE && ai_is_due(game, thing, 4);
    return looks ? ai_see(game, thing, tiles_x, tiles_y) : NULL;
}

// How far a player is to the right of a thing, and how far their middle is below its middle.
static inline Fixed ai_dx(const Thing *thing, const Player *player) {
    return player->mover.body.x - thing->body.x;
}

static inline Fixed ai_dy(const Thing *thing, const Player *player) {
    return body_middle_y(&player->mover.body) - body_middle_y(&thing->body);
}

// The same as `ai_dx`, for where they will be in so many ticks if they keep going. Attacks are
// aimed there, so the way to dodge is to stop or turn.
static inline Fixed ai_dx_ahead(const Thing *thing, const Player *player, int ticks) {
    return ai_dx(thing, player) + player->mover.body.vx * ticks;
}

// True if a player is within `reach` of a thing's column, or will have come that near in so many
// ticks.
static inline bool ai_will_pass(const Thing *thing, const Player *player, int ticks, Fixed reach) {
    const Fixed now = ai_dx(thing, player);
    const Fixed then = ai_dx_ahead(thing, player, ticks);
    return int_min(now, then) <= reach && int_max(now, then) >= -reach;
}

// As far as a creature may look across, in tiles.
#define AI_FULL_SIGHT (SIGHT_X / TILE_SIZE)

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

// Leaps, to come down (dx, dy) away in so many ticks, but no faster across than `most_speed`.
void ai_leap(Thing *thing, Fixed dx, Fixed dy, int ticks, Fixed most_speed);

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

// True of a blow that armour on a thing's front would meet. A stunned thing has no front.
bool ai_is_frontal(const Thing *thing, const Blow *blow);

// An `on_blow` for what is too quick or too hard for a whip while it strikes.
bool ai_whip_proof_in_strike(Game *game, Thing *thing, Blow *blow);

// An `on_touch` for an ambusher: it neither bites nor can be stomped until its warning is over.
bool ai_harmless_until_strike(Game *game, Thing *thing, Player *player);
