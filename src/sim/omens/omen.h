// Floor events: something out of the ordinary that holds for one whole floor.
#pragma once

#include "sim/input.h"
#include "sim/thing.h"

typedef struct Game Game;

// `words_of_omen` in sim/words.h gives what each is called and how it is announced.
typedef enum {
    OMEN_NONE,
#define OMEN(name, chapters, title, announcement) OMEN_##name,
#include "sim/omens/omens.def"
    OMEN_KIND_COUNT
} OmenKind;

#define GOLD_RUSH_TICKS (45 * TICKS_PER_SECOND)

// It starts all zero on each floor.
typedef struct {
    uint32_t gold_seen[MAX_PLAYERS]; // in a gold rush, what each player had on the last tick
    uint16_t water_row;              // in a flood, the first that is under water; else 0
    uint8_t kind;
    bool slumbering; // nothing hostile stirs until there is a noise
    int8_t wind;     // in a gale: -1 or 1 as a gust gathers, and twice that while it blows
    uint8_t unused[3];
} Omen;

// Once the plan is made, before any chunk is painted or anything wakes. It goes by the plan's
// seed alone, and draws nothing from the game's generator.
void omen_choose(Game *game);
void omen_begin(Game *game, OmenKind kind);
void omen_step(Game *game);

// In a gold rush, doubles what each player has gained since the last call. `omen_step` calls it.
void omen_pay_gold_rush(Game *game);

// May put something else in a slot. It must depend only on the omen and `luck`.
ThingKind omen_slot_kind(const Game *game, TileKind slot, uint32_t luck, ThingKind kind);

// Something has been killed or broken; `was` is a copy.
void omen_on_end(Game *game, const Thing *was);

// What a tile in row `y` becomes. Every tile that is painted or changed goes through this, so a
// flood is the same whichever chunks are resident.
static inline Tile omen_flooded(const Omen *omen, Tile tile, int y) {
    if (!omen->water_row || y < omen->water_row || (tile_layers(tile) & (TILE_SOLID | TILE_LAVA))) {
        return tile;
    }
    return (tile_kind(tile) == TILE_TORCH ? TILE_AIR : tile) | TILE_WATER;
}

// The same, for a chunk whose first row is `top`.
void omen_flood_chunk(const Omen *omen, Tile tiles[CHUNK_TILES], int top);
