// Shafts join a chamber's floor line to that of the one below, between ragged walls.
#include "game/gen/caves/carving.h"
#include "game/gen/caves/caves.h"
#include "game/gen/caves/noise.h"

#define SAFE_DROP 7
#define JUMP_ROWS 2
#define CRATE_LEAST_ROWS 16
#define FOOT_ROWS 3 // the last of a shaft is in the headroom of the floor line below

typedef enum { SHAFT_STAGED, SHAFT_WELL, SHAFT_RUNGS } ShaftKind;

typedef struct {
    int x, top, bottom;
    uint32_t seed;
} Shaft;

void carve_ladder(Carving *carving, int x, int top, int bottom) {
    carving_add_box(carving, carving->open, (Box){x, top, x + 1, bottom});
    for (int y = int_max(top, carving->chunk.top); y < int_min(bottom, carving->chunk.bottom);
         y++) {
        if (box_contains(carving->chunk, x, y)) {
            *carving_tile(carving, x, y) = TILE_LADDER;
        }
    }
}

static int floor_near(const Carving *carving, const Room *chamber, Hub hub, int x) {
    Passage passage;
    passage_begin(&passage, carving->plan, chamber,
                  chamber_heading_on(chamber, x < hub.x ? HEADINGS_LEFT : HEADINGS_RIGHT));
    passage_trace(&passage, caves_depth(carving->plan), x);
    return passage.floor[x - passage.left.hub.x];
}

// Halfway down, a crate waits on a plank beside the way.
static void add_crate(Carving *carving, int x, int y) {
    carving_add_box(carving, carving->decks, (Box){x, y, x + 1, y + 1});
    carving_put(carving, x, y - 1, TILE_SLOT_CHEST);
}

// A well has one long ladder. A staged shaft has landings that are safe to drop between,
// and rungs are planks from either wall in turn, to be jumped.
static void carve_climb(Carving *carving, Shaft shaft) {
    static const uint8_t kinds[4] = {SHAFT_STAGED, SHAFT_STAGED, SHAFT_WELL, SHAFT_RUNGS};
    const ShaftKind kind = kinds[shaft.seed % 4];
    const int x = shaft.x;
    const int foot = shaft.bottom - FOOT_ROWS;
    Noise walls[2] = {{.seed = shaft.seed}, {.seed = ~shaft.seed}};
    const int crate_row = foot - shaft.top >= CRATE_LEAST_ROWS ? (shaft.top + foot) / 2 : -1;
    int ladder_top = shaft.top;
    int ladder_x = x;
    for (int y = shaft.top; y < foot; y++) {
        const int most = 1 + (y - shaft.top) / 2;
        Box row = {x - int_min(most, 1 + noise_at(&walls[0], 3 * y / 2) / 64), y,
                   x + int_min(most, 1 + noise_at(&walls[1], 3 * y / 2) / 64) + 1, y + 1};
        // With room to jump over it, so that no ledge or plank is shut off from the way on.
        const int over = int_max(y - JUMP_ROWS, shaft.top);
        carving_add_box(carving, carving->open, (Box){row.left, over, row.right, row.bottom});
        if (y == crate_row) {
            add_crate(carving, ladder_x > x ? x - 1 : x + 1, y);
        }
        if (kind == SHAFT_STAGED && y - ladder_top == SAFE_DROP) {
            carving_add_box(carving, carving->decks, row);
            carve_ladder(carving, ladder_x, ladder_top, y);
            ladder_top = y;
            ladder_x = y + SAFE_DROP >= foot ? x : x + (ladder_x < x ? 1 : -1);
        } else if (kind == SHAFT_RUNGS && y - ladder_top == JUMP_ROWS) {
            const bool from_right = y / JUMP_ROWS % 2;
            if (from_right) {
                row.left = x;
            } else {
                row.right = x + 1;
            }
            carving_add_box(carving, carving->decks, row);
            ladder_top = y;
        }
    }
    carve_ladder(carving, ladder_x, ladder_top, shaft.bottom);
}

void carve_shaft(Carving *carving, const Room *upper, Hub hub) {
    const FloorPlan *plan = carving->plan;
    const Room *lower = &plan->rooms[chamber_beside(plan, upper, HEADING_DOWN)];
    const Hub foot = chamber_hub(plan, lower);
    // It keeps clear of both hubs, where doors and checkpoints go.
    const int toward = foot.x < hub.x ? -5 : 5;
    const int x = hub.x + (int_abs(hub.x + toward - foot.x) < 3 ? -toward : toward);
    if (!box_overlaps((Box){x - 4, hub.y - 8, x + 5, foot.y + 20}, carving->window)) {
        return;
    }
    const int top = floor_near(carving, upper, hub, x);
    const int bottom = floor_near(carving, lower, foot, x);
    carve_climb(carving, (Shaft){x, top, bottom, hash_place(plan->seed, x, top)});
    const bool lit = upper->on_path && lower->on_path;
    for (int side = -1; side <= 1 && bottom - top > 2 * FOOT_ROWS; side += 2) {
        if (lit || chamber_points_to(upper, HEADING_DOWN)) {
            carving_put(carving, x + side, top + 3, TILE_TORCH);
        }
        if (lit || chamber_points_to(lower, HEADING_UP)) {
            carving_put(carving, x + side, bottom - 5, TILE_TORCH);
        }
    }
}
