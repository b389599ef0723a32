// Roughs out the air over a passage, and furnishes it with spikes, torches, shelves and
// guards.
#include "game/gen/caves/carving.h"
#include "game/gen/caves/caves.h"
#include "game/gen/caves/noise.h"

#define HEADROOM 4   // always open over a floor line: enough to jump a step or a pit
#define ROOF_SLACK 3 // how far smoothing may lift a roof
#define TORCH_SPACING 9
#define SHELF_SPACING 16
#define SHELF_WIDTH 3
#define GUARD_SPACING 16 // on the first floor; it halves by the deepest
#define PIT_CLEARANCE 3

// How many rows the roof rises and falls by: from a crawl to a gallery.
static int roof_variation(const Passage *passage) {
    return 2 + (int)(passage->seed >> 8 & 7);
}

void carve_column(Carving *carving, int x, int floor, int roof, int headroom) {
    const int at = x - carving->window.left;
    const int fray = (int)(hash_place(carving->plan->seed, x, floor) >> 30) - 1;
    const int highest = int_max(floor - MAX_RISE, 2);
    carving->air[at] |= carving_rows(carving, roof - fray, floor);
    carving->open[at] |= carving_rows(carving, floor - headroom, floor);
    carving->reach[at] |= carving_rows(carving, int_max(roof - ROOF_SLACK, highest), floor);
    carving->solid[at] |= carving_rows(carving, floor, floor + SILL);
    carving->decks[at] |= carving_rows(carving, floor, floor + 1);
}

// How far the rock hangs below a roof. The higher the roof, the longer stalactites grow.
static int stalactite_rows(uint32_t seed, int x, int height) {
    static const uint8_t shapes[8][8] = {{0, 1, 3, 7, 4, 2, 1, 0}, {1, 4, 2, 0, 0, 1, 3, 1},
                                         {0, 0, 1, 2, 5, 2, 1, 0}, {1, 3, 6, 2, 1, 3, 1, 0},
                                         {0, 1, 2, 3, 5, 8, 3, 1}, {0, 2, 1, 0, 0, 0, 0, 0}};
    if (height <= HEADROOM + 1) {
        return 0;
    }
    const int length = shapes[hash_mix(~seed, (uint32_t)x / 8) >> 29][x % 8];
    return length * int_min(height, MAX_RISE) / 16;
}

// How much is open over a floor at a distance from an end. A cavern may be taller than a window
// can smooth, so it is all headroom.
static int cavern_headroom(const End *end, int distance, int floor) {
    if (distance >= end->cavern_radius) {
        return 0;
    }
    return floor - end->hub.y + end->cavern_height -
           dome_sag(end->cavern_radius, end->cavern_height, distance);
}

static bool has_pit(const Passage *passage, int i) {
    return i < 64 && passage->pits >> i & 1;
}

static bool is_signpost(const End *end, int distance) {
    return end->signpost && distance >= 9 && distance <= 13 && distance % 2;
}

// A stair of three planks, each a jump above the last, as far as the roof lets it go.
static void add_shelf(Carving *carving, const Passage *passage, int x, int i) {
    const int first = i - i % SHELF_SPACING;
    const int length = passage->right.hub.x - passage->left.hub.x;
    const uint32_t luck = hash_mix(passage->seed + 2, (uint32_t)first);
    const int step = (i % SHELF_SPACING - 4) / SHELF_WIDTH;
    if (luck >> 30 == 0 || i % SHELF_SPACING < 4 || step > 2 || first + SHELF_SPACING > length ||
        passage->pits >> first & 0xFFFF) {
        return;
    }
    const int before = passage->floor[first + 3];
    const int after = passage->floor[first + 13];
    // It starts from the higher end, and so reaches out over the lower.
    const int row = int_min(before, after) - 2 * (1 + (before < after ? step : 2 - step));
    const int height = passage->floor[i] - row;
    if (height >= 2 && height <= 7 && int_abs(before - after) <= 3) {
        carving->decks[x - carving->window.left] |= carving_rows(carving, row, row + 1);
    }
}

// A knock from there would end on the spikes.
static bool is_near_pit(const Passage *passage, int i) {
    const int first = int_max(i - PIT_CLEARANCE, 0);
    return first < 64 && passage->pits >> first & ((2U << 2 * PIT_CLEARANCE) - 1);
}

static bool suits_guard(const Passage *passage, int i) {
    const int left_over = passage->right.hub.x - passage->left.hub.x - i;
    return i > passage->left.level && left_over > passage->right.level &&
           passage->floor[i - 1] == passage->floor[i] &&
           passage->floor[i + 1] == passage->floor[i] && !is_near_pit(passage, i);
}

// Scattering by chance leaves long gaps, so the first level place in each stretch has a guard.
static bool is_first_for_guard(const FloorPlan *plan, const Passage *passage, int i) {
    const int spacing = GUARD_SPACING * CAVES_MAX_DEPTH / (CAVES_MAX_DEPTH + caves_depth(plan));
    for (int earlier = i - i % spacing; earlier < i; earlier++) {
        if (suits_guard(passage, earlier)) {
            return false;
        }
    }
    return true;
}

static void furnish_column(Carving *carving, const Passage *passage, int x, int floor) {
    const int i = x - passage->left.hub.x;
    const int left_over = passage->right.hub.x - x;
    if (has_pit(passage, i)) {
        carving_put(carving, x, floor - 1, TILE_SPIKES);
    }
    if (!passage->blind && suits_guard(passage, i) &&
        is_first_for_guard(carving->plan, passage, i) &&
        caves_heat_at(carving->plan, x, floor - 1) > 0) {
        carving_put(carving, x, floor - 1, TILE_SLOT_WALKER);
    }
    if (is_signpost(&passage->left, i) || is_signpost(&passage->right, left_over) ||
        (passage->lit && i > 4 && left_over > 4 && x % TORCH_SPACING == 0)) {
        carving_put(carving, x, floor - 3, TILE_TORCH);
    } else if (roof_variation(passage) > 5) {
        add_shelf(carving, passage, x, i);
    }
    if (passage->blind && (passage->blind < 0 ? i : left_over) == 1 && passage->seed % 2) {
        carving_put(carving, x, floor - 1,
                    passage->seed % 16 == 1 ? TILE_SLOT_CHEST : TILE_SLOT_TREASURE);
    }
}

static void carve_slice(Carving *carving, const Passage *passage, Noise *noise, int x) {
    const Hub *left = &passage->left.hub;
    const Hub *right = &passage->right.hub;
    const int length = right->x - left->x;
    const int i = x - left->x;
    const int floor = passage->floor[i];
    const int lumps = noise_at(noise, x);
    const int ground =
        (passage->floor[int_max(i - 2, 0)] + passage->floor[int_min(i + 2, length)]) / 2;
    const int dome =
        int_min(hub_dome_row(left, i), hub_dome_row(right, length - i)) + 2 - lumps / 64;
    const int swell = roof_variation(passage);
    int roof = int_min(ground - HEADROOM - swell / 3 - (lumps * swell >> 8), dome);
    int headroom = HEADROOM + (has_pit(passage, i) ? PIT_DEPTH : 0);
    const int cavern = int_max(cavern_headroom(&passage->left, i, floor),
                               cavern_headroom(&passage->right, length - i, floor));
    if (cavern > 0) {
        headroom =
            int_max(headroom, cavern - lumps / 64 - stalactite_rows(passage->seed, x, cavern));
    }
    if (passage->blind) {
        const int to_tip = passage->blind < 0 ? i : length - i;
        roof = int_max(roof, floor - 1 - to_tip * 3 / 2);
        headroom = int_min(headroom, 1 + to_tip + to_tip * to_tip / 4);
    }
    roof = int_max(roof, floor - MAX_RISE + 2);
    if (int_min(roof - ROOF_SLACK, floor - headroom) >= carving->window.bottom) {
        return;
    }
    carve_column(carving, x, floor, roof, headroom);
    const int hanging = stalactite_rows(passage->seed, x, floor - roof);
    if (hanging > 0) {
        carving->solid[x - carving->window.left] |=
            carving_rows(carving, roof - ROOF_SLACK, roof + hanging);
    }
    if (x >= carving->chunk.left && x < carving->chunk.right) {
        furnish_column(carving, passage, x, floor);
    }
}

void carve_passage(Carving *carving, Passage *passage) {
    const Hub *left = &passage->left.hub;
    const Hub *right = &passage->right.hub;
    const Box window = carving->window;
    const int cavern = int_max(passage->left.cavern_height, passage->right.cavern_height);
    const int rise = int_max(MAX_RISE, cavern);
    const int stray = PASSAGE_WANDER + 2 * MAX_STEP; // with a stalagmite, or a pit and its sill
    const Box bounds = {left->x, int_min(left->y, right->y) - stray - rise, right->x + 1,
                        int_max(left->y, right->y) + stray};
    if (!box_overlaps(bounds, window)) {
        return;
    }
    passage_trace(passage, caves_depth(carving->plan), window.right + SHELF_SPACING);
    Noise noise = {.seed = passage->seed + 1};
    for (int x = int_max(left->x, window.left); x < int_min(right->x + 1, window.right); x++) {
        const int floor = passage->floor[x - left->x];
        if (floor + SILL > window.top && (cavern > 0 || floor - MAX_RISE < window.bottom)) {
            carve_slice(carving, passage, &noise, x);
        }
    }
}
