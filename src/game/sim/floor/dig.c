#include "game/sim/floor/dig.h"

#include "game/sim/feature.h"
#include "game/sim/floor/liquids.h"
#include "game/sim/floor/spawn_tables.h"
#include "game/sim/reactions/chain.h"
#include "game/sim/things/reach.h"
#include "game/sim/things/wake.h"

// Far enough that a gate is open before a running jump can hit it.
#define UNLOCK_REACH (3 * TILE_SIZE)

static void remove_tile(Game *game, int x, int y) {
    TileMap *map = &game->terrain.map;
    changed_tiles_set(&game->changed_tiles, x, y);
    tilemap_set(
        map, x, y,
        floor_event_flooded(&game->floor_event, tile_when_marked(tilemap_at(map, x, y)), y));
}

// Liquid that has lost a wall or its bed falls to below that place, and comes out of the hole.
static void let_out(Game *game, int x, int y, int hole_x, int hole_y, Blame blame) {
    const unsigned liquid = tilemap_at(&game->terrain.map, x, y) & TILE_LIQUID;
    if (!liquid) {
        return;
    }
    events_add(&game->events, EVENT_SPLASH, 0, tile_middle(x), tile_start(y));
    const int volume = liquids_drain(game, x, y);
    if (volume > 0 && blame) {
        EACH_FEATURE_HOOK (on_breach) {
            on_breach(game, hole_x, hole_y, (Spill){liquid, volume, blame});
        }
    }
}

// What lay on a tile is about to fall.
static void undermine(Game *game, int x, int y, Blame blame) {
    const Box top = {tile_start(x), tile_start(y) - FIXED(1), tile_start(x + 1), tile_start(y)};
    EACH_THING_IN (thing, &game->things, top) {
        if (thing->body.grounded && thing->blame == BLAME_NOBODY) {
            chain_pass(game, thing, blame);
        }
    }
}

bool dig_is_footing(const Game *game, int x, int y) {
    return game->plan.spec.builder == BUILDER_VERSUS ||
           tile_is_doorway(tilemap_at(&game->terrain.map, x, y - 1)) ||
           (game->plan.spec.builder == BUILDER_ARENA && y >= ARENA_FLOOR_ROW);
}

static bool break_tile(Game *game, int x, int y, Blame blame) {
    const TileMap *map = &game->terrain.map;
    const Tile tile = tilemap_at(map, x, y);
    if (!(tile_traits(tile) & TILE_BLASTABLE)) {
        return false;
    }
    remove_tile(game, x, y);
    if (!(tile_layers(tile) & TILE_SUPPORT)) {
        return true;
    }
    events_add(&game->events, EVENT_DIG, (int)tile_kind(tile), tile_middle(x), tile_middle(y));
    const ThingKind buried = spawn_kind_in_rock(game, tile_kind(tile), x, y);
    if (buried != THING_NONE) {
        wake_drop(game, buried, tile_middle(x), tile_start(y + 1));
    }
    const TileKind above = tile_kind(tilemap_at(map, x, y - 1));
    if (above == TILE_SPIKES || above == TILE_DECOR) {
        remove_tile(game, x, y - 1);
    }
    undermine(game, x, y, blame);
    let_out(game, x - 1, y, x, y, blame);
    let_out(game, x + 1, y, x, y, blame);
    let_out(game, x, y - 1, x, y, blame);
    return true;
}

bool dig_tile(Game *game, int x, int y, Blame blame) {
    return !dig_is_footing(game, x, y) && break_tile(game, x, y, blame);
}

bool dig_stage(Game *game, int x) {
    return arena_is_weak_at(game, x) && wake_has_tile(game, x, ARENA_FLOOR_ROW) &&
           break_tile(game, x, ARENA_FLOOR_ROW, BLAME_NOBODY);
}

static Box gate_box(const Gate *gate) {
    return (Box){tile_start(gate->x), tile_start(gate->y), tile_start(gate->x + 2),
                 tile_start(gate->y + gate->height)};
}

static void open_gate(Game *game, const Gate *gate) {
    const Box box = gate_box(gate);
    bool opened = false;
    for (int i = 0; i < 2 * gate->height; i++) {
        if (tilemap_at(&game->terrain.map, gate->x + i % 2, gate->y + i / 2) == gate->tile) {
            remove_tile(game, gate->x + i % 2, gate->y + i / 2);
            opened = true;
        }
    }
    if (opened) {
        events_add(&game->events, EVENT_GATE_OPENS, gate->tile, tile_start(gate->x + 1),
                   (box.top + box.bottom) / 2);
    }
}

void dig_unlock_gates(Game *game, Box near) {
    for (int i = 0; game->keys && i < game->plan.gate_count; i++) {
        const Gate *gate = &game->plan.gates[i];
        if (gate->tile != TILE_CRACKED && (game->keys & KEY_FOR(gate->tile)) &&
            box_overlaps(gate_box(gate), box_grown(near, UNLOCK_REACH, UNLOCK_REACH))) {
            open_gate(game, gate);
        }
    }
}

void dig_break_false_walls(Game *game, Box source, Box blow) {
    for (int i = 0; i < game->plan.gate_count; i++) {
        const Gate *gate = &game->plan.gates[i];
        if (gate->tile == TILE_CRACKED && box_overlaps(gate_box(gate), blow) &&
            reach_is_clear(&game->terrain, source, box_clipped(gate_box(gate), blow))) {
            open_gate(game, gate);
        }
    }
}
