// Floor events: something out of the ordinary that holds for one whole floor.
#pragma once

#include "game/sim/input.h"
#include "game/sim/strings.h"
#include "game/sim/things/thing.h"

typedef struct Game Game;

// `strings_of_floor_event` in game/sim/strings.h gives what each is called and how it is announced.
typedef enum {
    FLOOR_EVENT_NONE,
#define FLOOR_EVENT(name, chapters, title, announcement) FLOOR_EVENT_##name,
#include "content/floor_events/floor_events.def"
    FLOOR_EVENT_KIND_COUNT
} FloorEventKind;

#define GOLD_RUSH_TICKS (45 * TICKS_PER_SECOND)

// It starts all zero on each floor.
typedef struct {
    uint32_t gold_seen[MAX_PLAYERS]; // in a gold rush, what each player had on the last tick
    uint16_t water_row;              // in a flood, the first that is under water; else 0
    uint8_t kind;
    bool slumbering; // nothing hostile stirs until there is a noise
    int8_t wind;     // in a gale: -1 or 1 as a gust gathers, and twice that while it blows
    uint8_t unused[3];
} FloorEvent;

// Once the plan is made, before any chunk is painted or anything wakes. It goes by the plan's
// seed alone, and draws nothing from the game's generator.
void floor_event_choose(Game *game);
void floor_event_begin(Game *game, FloorEventKind kind);
Strings floor_event_text(FloorEventKind kind);
void floor_event_step(Game *game);

// In a gold rush, doubles what each player has gained since the last call. `floor_event_step` calls
// it.
void floor_event_pay_gold_rush(Game *game);

// May put something else in a slot. It must depend only on the floor event and `luck`.
ThingKind floor_event_slot_kind(const Game *game, TileKind slot, uint32_t luck, ThingKind kind);

// Something has been killed or broken; `was` is a copy.
void floor_event_on_end(Game *game, const Thing *was);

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
