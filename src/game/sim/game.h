// One run of the game, as a value: `game_step` turns it and the players'
// inputs into the next tick's, and reads nothing else. It holds no pointers,
// so a copy of its bytes is a complete snapshot.
#pragma once

#include "engine/rng.h"
#include "engine/world/changed_tiles.h"
#include "game/gen/plan.h"
#include "game/sim/event.h"
#include "game/sim/floor/arena.h"
#include "game/sim/floor/floor_event.h"
#include "game/sim/floor/liquids_state.h"
#include "game/sim/floor/minimap.h"
#include "game/sim/player/player.h"
#include "game/sim/things/store.h"
#include "game/sim/versus/state.h"
#include "game/tile.h"

typedef enum {
    PHASE_NONE,     // before the first `game_start`
    PHASE_ARRIVING, // the floor is made in stages: its tiles and things must not be read
    PHASE_PLAYING,
    PHASE_LEAVING, // everyone is through the exit
    PHASE_LOST,    // the floor carries on without them
    PHASE_WON,
} GamePhase;

#define ARRIVING_TICKS 30
#define LEAVING_TICKS 40

typedef struct {
    uint32_t seed;
    uint16_t floor;       // counts from 1
    uint8_t mode;         // a RunMode
    uint8_t player_count; // 0 makes scenery: the floor, awake round its entrance
    bool calm;            // no creatures and no active traps, on the same terrain
    bool friendly_fire;
    bool assist;         // when all have died, they go back to the last checkpoint
    bool practice;       // it began below the first floor, and sets no records
    ChapterSet branch;   // the side chapters that the party has taken, or has been set to take
    uint8_t curse_depth; // how many curses it is under: see game/sim/curse.h
    uint8_t unused;
    uint8_t characters[MAX_PLAYERS]; // who each player is: see game/sim/player/character.h
} RunSetup;

static inline FloorId run_floor(const RunSetup *run) {
    return (FloorId){.mode = run->mode, .number = run->floor, .branch = run->branch};
}

// The reverse: a run for one player that starts on a floor.
static inline RunSetup run_from(uint32_t seed, FloorId floor) {
    return (RunSetup){.seed = seed,
                      .floor = (uint16_t)floor.number,
                      .mode = (uint8_t)floor.mode,
                      .branch = floor.branch,
                      .player_count = 1};
}

static inline int run_floor_count(const RunSetup *run) {
    return floor_count(run->mode, run->branch);
}

// A kind that can turn up on this floor: see game/sim/floor/spawn_tables.h.
typedef struct {
    uint32_t kind : 10, where : 14, weight : 8;
} Spawn;

#define MAX_SPAWNS 383

typedef struct {
    Spawn list[MAX_SPAWNS];
    int32_t count;
} SpawnTable;

#define MAX_FEATURES 32
#define FEATURE_STATE_BYTES 4

// What the run remembers from floor to floor, besides its players. It starts all zero.
typedef struct {
    _Alignas(4) uint8_t features[MAX_FEATURES][FEATURE_STATE_BYTES]; // see FEATURE_STATE
} Story;

// A floor's time: see game/sim/floor/clock.h.
typedef struct {
    uint32_t ticks_left;
    bool running; // this floor has a time limit
    uint8_t unused[3];
} Clock;

// How far down a floor of the Abyss things have got: see game/sim/floor/descent.h.
typedef struct {
    uint32_t clock_ticks;   // what the clock began with, or 0 on a floor that does not collapse
    uint16_t collapse_y_px; // all above this is coming down
    uint16_t metres;        // the most that a living player has gone down this floor
} Descent;

// The latest chain reaction: see game/sim/reactions/chain.h.
typedef struct {
    uint32_t last_tick; // of the floor, on which it gained a link
    ThingKind kinds[5]; // of its first links, or CHAIN_MIXED_KINDS
    uint8_t links;      // along its longest branch
    uint8_t most_links; // of any on this floor
} Chain;

typedef struct Game {
    Rng rng;                         // for play; floors never draw from it
    RunSetup run;                    // `floor` is the current one
    uint32_t run_ticks, floor_ticks; // of play
    uint16_t phase_ticks;            // since `phase` changed; stops at its limit
    uint16_t countdown_ticks;        // until those who lag are taken through the exit, or 0
    uint8_t phase;
    uint8_t keys;          // the party's, on this floor: KEY_FOR each gate
    bool wake_again;       // the pool was too full to wake everything
    bool waking_again;     // and so it is being tried again
    bool enemies_frozen;   // nothing hostile stirs yet
    bool returning;        // this arrival is back at a checkpoint, on the same floor
    bool to_hidden_floor;  // it takes the place of the next one
    int8_t side_exit_lead; // see game/sim/floor/exits.h
    uint8_t unused[4];

    uint16_t checkpoint_x, checkpoint_y; // the last one reached, or 0; each one reached is marked
    Player players[MAX_PLAYERS];
    Box awake[MAX_PLAYERS]; // the tiles round each player in which things are awake
    Story story;
    Clock clock;
    Descent descent;
    Chain chain;
    uint64_t spots_taken[(MAX_ROOMS + 63) / 64]; // a bit for each room: see floor/spots.h
    FloorEvent floor_event;
    Arena arena;
    Versus versus;
    Minimap minimap;
    Things things;
    Store store;
    FloorPlan plan;
    ChangedTiles changed_tiles;
    Liquids liquids;

    // The rest follows from the above, and is left out of the state hash.
    _Alignas(8) Events events; // this tick's; whoever steps the game clears them first
    SpawnTable spawn_table;
    Terrain terrain;
} Game;

#define KEY_FOR(gate_tile) ((uint8_t)(1U << ((gate_tile) - TILE_GATE_1)))

// An anchor is a player's tile, pulled in from the floor's edges as a camera is.
#define ANCHOR_MARGIN_X 15
#define ANCHOR_MARGIN_Y 13

// Begins a run. `game` must be all zero or an earlier run.
void game_start(Game *game, RunSetup setup);

// Starts to arrive on `game->run.floor`.
void game_start_floor(Game *game);

void game_step(Game *game, const Input inputs[MAX_PLAYERS]);

// Which ending a campaign has, if it is won on this floor.
typedef enum { ENDING_USUAL, ENDING_TRUE, ENDING_COUNT } Ending;
Ending game_ending(const Game *game);

// Takes the whole party through the exit.
void game_leave_floor(Game *game);

// True while every living player is idle, and so may have gone. A ghost can then end the run, by
// pressing jump afresh and holding it for GIVE_UP_TICKS.
bool game_may_give_up(const Game *game);
#define GIVE_UP_TICKS (3 * TICKS_PER_SECOND)

// Ends the run as a loss.
void game_give_up(Game *game);
