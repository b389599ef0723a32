// A floor event is something out of the ordinary that holds for one whole floor. About a third of
// floors have one. Each is a file in src/content/floor_events:
//
//     DEFINE_FLOOR_EVENT(TREMORS) = {
//         .text = {.name = "TREMORS", .entry = "WATCH THE ROOF."},
//         .rules = {.on_tick = shake},
//     };
#pragma once

#include "game/content_rows.h"
#include "game/gen/plan.h"
#include "game/sim/strings.h"
#include "game/sim/things/thing.h"

typedef struct Game Game;

typedef uint8_t FloorEventKind;
#define FLOOR_EVENT_NONE 0
#define MAX_FLOOR_EVENTS 64
#define FLOOR_EVENT_STATE_BYTES 16

// Any of the functions may be NULL.
typedef struct {
    // It is chosen only for a floor that suits it.
    bool (*suits)(const FloorPlan *plan);
    // Before any chunk is painted or anything wakes.
    void (*on_begin)(Game *game);
    void (*on_tick)(Game *game);
    // The party leaves, and has been paid for what it brought.
    void (*on_leave)(Game *game);
    // A creature or a container has been killed or broken, in a player's sight; `was` is a copy.
    void (*on_kill)(Game *game, const Thing *was);
    // Returns what wakes in a slot, which so far is `kind`. It may go only by its arguments.
    ThingKind (*fill_slot)(TileKind slot, uint32_t luck, ThingKind kind);
    uint16_t chapters;         // a bit for each that it visits; none means all
    uint8_t clock_cut_percent; // of the floor's time
    bool dark;                 // only what is near a light can be seen
    uint32_t countdown_ticks;  // for this long, the screen counts down under its `epitaph`
} FloorEventRules;

typedef struct {
    FloorEventRules rules;
    Strings text; // its `entry` announces it
} FloorEventDef;

#define DEFINE_FLOOR_EVENT(name) ROM_DATA const FloorEventDef floor_event_def_##name

// See game/content_rows.h.
extern const int floor_event_count;
extern const ContentRow floor_event_rows[];
extern const uint16_t floor_event_order[];

// Those of FLOOR_EVENT_NONE are all zero.
FloorEventRules floor_event_rules(FloorEventKind kind);
Strings floor_event_text(FloorEventKind kind);

// This floor's event. It starts all zero, and the event's hooks may set any but `kind`.
typedef struct {
    _Alignas(4) uint8_t state[FLOOR_EVENT_STATE_BYTES]; // see FLOOR_EVENT_STATE
    uint16_t water_row;                                 // the first that is flooded, or 0
    FloorEventKind kind;
    bool dark;
    bool slumbering; // nothing hostile stirs while this is set
    int8_t wind;     // for the view: -1 or 1 as a gust gathers, and twice that while it blows
    uint8_t unused[2];
} FloorEvent;

// Gives an event a struct of its own. FLOOR_EVENT_STATE(Rush, rush_of) makes `Rush *rush_of(Game
// *)`.
#define FLOOR_EVENT_STATE(Type, accessor)                                                          \
    static inline Type *accessor(Game *game) {                                                     \
        return (Type *)game->floor_event.state;                                                    \
    }                                                                                              \
    _Static_assert(sizeof(Type) <= FLOOR_EVENT_STATE_BYTES, "too big for a floor event")

// Call it once the plan is made. It goes by the plan's seed alone, and not the game's generator.
void floor_event_choose(Game *game);

// Each of these calls the matching hook.
void floor_event_begin(Game *game, FloorEventKind kind);
void floor_event_step(Game *game);
void floor_event_leave(Game *game);
void floor_event_kill(Game *game, const Thing *was);
ThingKind floor_event_fill_slot(const Game *game, TileKind slot, uint32_t luck, ThingKind kind);

// What a tile in row `y` becomes. Every tile that is painted or changed goes through this, so a
// flood is the same whichever chunks are resident.
static inline Tile floor_event_flooded(const FloorEvent *floor_event, Tile tile, int y) {
    if (!floor_event->water_row || y < floor_event->water_row ||
        (tile_layers(tile) & (TILE_SOLID | TILE_LAVA))) {
        return tile;
    }
    return (tile_kind(tile) == TILE_TORCH ? TILE_AIR : tile) | TILE_WATER;
}

// The same, for a chunk whose first row is `top`.
void floor_event_flood_chunk(const FloorEvent *floor_event, Tile tiles[CHUNK_TILES], int top);
