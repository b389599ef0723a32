#include "game/gen/paint.h"

#include "game/gen/caves/caves.h"
#include "game/gen/cell.h"
#include "game/gen/dice.h"
#include "game/gen/versus/arenas.h"

#define VEINS_IN_A_CHUNK 18

// A chunk being painted, and the part of the floor that it shows.
typedef struct {
    Tile *tiles;
    Box area;
} ChunkView;

static ChunkView view_of(Tile *tiles, const FloorPlan *plan, int chunk_x, int chunk_y) {
    const int left = chunk_x * CHUNK_SIDE;
    const int top = chunk_y * CHUNK_SIDE;
    return (ChunkView){tiles,
                       {left, top, int_min(left + CHUNK_SIDE, plan->width),
                        int_min(top + CHUNK_SIDE, plan->height)}};
}

static Tile *tile_at(const ChunkView *view, int x, int y) {
    return &view->tiles[(y - view->area.top) * CHUNK_SIDE + x - view->area.left];
}

static void fill(const ChunkView *view, Box box, Tile tile) {
    box = box_clipped(box, view->area);
    for (int x = box.left; x < box.right && box.top < box.bottom; x++) {
        Tile *at = tile_at(view, x, box.top);
        for (int y = box.top; y < box.bottom; y++, at += CHUNK_SIDE) {
            *at = tile;
        }
    }
}

_Static_assert(CELL_WIDTH % 4 == 0 && CHUNK_SIDE % 4 == 0, "cells are copied four tiles at a time");

static void paint_cell(const ChunkView *view, const FloorPlan *plan, int column, int row) {
    Cell cell;
    cell_paint(&cell, plan, column, row);
    const int left = column * CELL_WIDTH;
    const int top = row * CELL_HEIGHT;
    const Box box = box_clipped((Box){left, top, left + CELL_WIDTH, top + CELL_HEIGHT}, view->area);
    if (box.right - box.left == CELL_WIDTH) {
        const Tile *from = &cell.tiles[(box.top - top) * CELL_WIDTH];
        Tile *to = tile_at(view, left, box.top);
        for (int y = box.top; y < box.bottom; y++, from += CELL_WIDTH, to += CHUNK_SIDE) {
            bytes_copy(to, from, CELL_WIDTH);
        }
        return;
    }
    for (int x = box.left; x < box.right; x += 4) {
        const Tile *from = &cell.tiles[(box.top - top) * CELL_WIDTH + x - left];
        Tile *to = tile_at(view, x, box.top);
        for (int i = 0; i < box.bottom - box.top; i++) {
            bytes_copy(to + i * CHUNK_SIDE, from + i * CELL_WIDTH, 4);
        }
    }
}

static void paint_rooms(const ChunkView *view, const FloorPlan *plan) {
    const Box area = view->area;
    for (int row = area.top / CELL_HEIGHT; row * CELL_HEIGHT < area.bottom; row++) {
        for (int column = area.left / CELL_WIDTH; column * CELL_WIDTH < area.right; column++) {
            const int room = plan_room_at(plan, column, row);
            if (room != NO_ROOM && plan->rooms[room].template != 0) {
                paint_cell(view, plan, column, row);
            }
        }
    }
    for (int i = 0; i < plan->gate_count; i++) {
        const Gate *gate = &plan->gates[i];
        fill(view, (Box){gate->x, gate->y, gate->x + 2, gate->y + gate->height}, gate->tile);
    }
}

static void paint_veins(Tile *tiles) {
    int places = 0; // three from each random number
    for (int i = 0; i < VEINS_IN_A_CHUNK; i++, places >>= 2 * CHUNK_SHIFT) {
        if (i % 3 == 0) {
            places = random_range(0, CHUNK_TILES * CHUNK_TILES * CHUNK_TILES);
        }
        Tile *tile = &tiles[places & (CHUNK_TILES - 1)];
        if (*tile == TILE_ROCK) {
            *tile = i % 5 == 0 ? TILE_ROCK_GEM : TILE_ROCK_GOLD;
        }
    }
}

static void paint_rim(const ChunkView *view, const FloorPlan *plan) {
    const Box area = view->area;
    if (area.top == 0) {
        bytes_fill(view->tiles, TILE_BEDROCK, CHUNK_SIDE);
    }
    if (area.bottom == plan->height) {
        bytes_fill(tile_at(view, area.left, area.bottom - 1), TILE_BEDROCK, CHUNK_SIDE);
    }
    if (area.left == 0) {
        fill(view, (Box){0, area.top, 1, area.bottom}, TILE_BEDROCK);
    }
    if (area.right == plan->width) {
        fill(view, (Box){area.right - 1, area.top, area.right, area.bottom}, TILE_BEDROCK);
    }
}

void paint_chunk(Tile tiles[CHUNK_TILES], const FloorPlan *plan, int chunk_x, int chunk_y) {
    const ChunkView view = view_of(tiles, plan, chunk_x, chunk_y);
    bytes_fill(tiles, TILE_ROCK, CHUNK_TILES);
    if (plan->spec.builder == BUILDER_VERSUS) {
        versus_arena_paint(tiles, plan->versus_arena);
        return;
    }
    if (plan->spec.builder == BUILDER_CAVES) {
        caves_paint(tiles, plan, view.area.left, view.area.top);
        paint_rooms(&view, plan);
    } else {
        paint_rooms(&view, plan);
        dice_seed(plan->seed, DICE_VEINS, chunk_y << 8 | chunk_x);
        paint_veins(tiles);
    }

    if (box_contains(view.area, plan->entrance_x, plan->entrance_y)) {
        *tile_at(&view, plan->entrance_x, plan->entrance_y) = TILE_ENTRANCE;
    }
    if (plan->side_exit_x && box_contains(view.area, plan->side_exit_x, plan->exit_y)) {
        *tile_at(&view, plan->side_exit_x, plan->exit_y) = TILE_EXIT;
    }
    paint_rim(&view, plan);
}

void paint_changes(Tile tiles[CHUNK_TILES], const FloorPlan *plan, const ChangedTiles *changed,
                   int chunk_x, int chunk_y) {
    const ChunkView view = view_of(tiles, plan, chunk_x, chunk_y);
    for (int y = view.area.top; y < view.area.bottom; y++) {
        for (uint32_t left = changed->rows[y][chunk_x]; left; left &= left - 1) {
            Tile *tile = tile_at(&view, view.area.left + __builtin_ctz(left), y);
            *tile = tile_when_marked(*tile);
        }
    }
}
