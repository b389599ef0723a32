// Roughs out each chamber that a window may see: its tunnels, shaft, and lake or perch.
#include "engine/hash.h"
#include "game/gen/caves/carving.h"
#include "game/gen/caves/caves.h"

// An island of rock high in a dome, with a prize on it and a ladder up through it.
static void carve_perch(Carving *carving, Hub hub) {
    const uint32_t luck = hash_place(carving->plan->seed, hub.x, hub.y);
    const int side = luck & 1 ? -1 : 1;
    const int radius = hub.dome_radius / 6 + 1 + (int)(luck >> 1 & 1);
    const int middle = hub.x + side * (radius + 1);
    const int floor = hub.y - hub.dome_height / 2 - (int)(luck >> 2 & 1);
    if (floor < 8) {
        return;
    }
    const Box box = box_clipped((Box){middle - radius, 0, middle + radius + 1, 1}, carving->window);
    for (int x = box.left; x < box.right; x++) {
        const int keel =
            int_min(4, 1 + (radius - int_abs(x - middle)) * 2 / 3 + (int)(luck >> x % 16 & 1));
        carve_column(carving, x, floor, int_max(2, hub_dome_row(&hub, int_abs(x - hub.x) / 2) + 2),
                     3);
        carving->solid[x - carving->window.left] |= carving_rows(carving, floor, floor + keel);
    }
    carve_ladder(carving, hub.x + side, floor, hub.y);
    carving_put(carving, middle + side, floor - 1,
                luck >> 8 & 3 ? TILE_SLOT_TREASURE : TILE_SLOT_CHEST);
    carving_put(carving, middle + 2 * side, floor - 1, TILE_SLOT_TREASURE);
}

static void carve_lake(Carving *carving, Hub hub) {
    static const uint8_t depths[LAKE_RADIUS + 1] = {4, 4, 4, 4, 3, 3, 2, 1};
    const Pool pool = chamber_lake(hub);
    const Box box = box_clipped(pool_tiles(&pool), carving->window);
    for (int x = box.left; x < box.right; x++) {
        const int bed = hub.y + depths[int_abs(x - hub.x)];
        carving->open[x - carving->window.left] |= carving_rows(carving, hub.y, bed);
        carving_put(carving, x, hub.y - 1, TILE_AIR); // nothing is to be left floating
        for (int y = hub.y; y < bed; y++) {
            const bool sunken = y == bed - 1 && (x + hub.y) % 5 == 0;
            carving_put(carving, x, y, (sunken ? TILE_SLOT_TREASURE : TILE_AIR) | TILE_WATER);
        }
    }
    carving_add_box(carving, carving->solid, box_grown(pool_tiles(&pool), 2, 0));
    carving_add_box(carving, carving->solid,
                    (Box){pool.x - 1, hub.y, pool.x + pool.width + 1, hub.y + LAKE_DEPTH + SILL});
}

// A shaft's ladder may have taken any tile but the two on each side of the hub.
static void furnish_hub(const Carving *carving, const Room *chamber, Hub hub) {
    const int y = hub.y - 1;
    if (chamber->role == ROLE_SHOP) {
        static const int8_t wares[] = {-4, -2, 4};
        carving_put(carving, hub.x + 2, y, TILE_SLOT_SUPPLIES); // the keeper's
        for (int i = 0; i < COUNT_OF(wares); i++) {
            carving_put(carving, hub.x + wares[i], y, TILE_SLOT_CHEST);
        }
    } else if (chamber->spot == TILE_CHECKPOINT) {
        carving_put(carving, hub.x + 2, y, TILE_SLOT_CHEST);
    } else if (is_encounter(chamber)) {
        for (int side = -1; side <= 1; side += 2) {
            carving_put(carving, hub.x + 3 * side, y, TILE_SLOT_WALKER);
            carving_put(carving, hub.x + 6 * side, y,
                        caves_depth(carving->plan) > 1 ? TILE_SLOT_WALKER : TILE_SLOT_LOOSE);
        }
    }
    if (chamber->steps_left > 0 && !(chamber->open & CHAMBER_LAKE)) {
        const int aside = chamber->role == ROLE_SHOP ? 6 : 2;
        carving_put(carving, hub.x + (chamber->spot == TILE_AIR ? 0 : -aside), y, TILE_SIGNPOST);
    }
    // Nothing is scattered on a stage.
    for (int x = -STAGE_RADIUS; x <= STAGE_RADIUS && chamber_has_stage(chamber); x++) {
        carving_put(carving, hub.x + x, y, TILE_AIR);
    }
}

static void carve_chamber(Carving *carving, const Room *chamber) {
    const Hub hub = chamber_hub(carving->plan, chamber);
    for (Heading heading = 0; heading < HEADING_UP; heading++) {
        const bool leftward = heading_is_leftward(heading);
        const bool dug = chamber_is_dug_toward(chamber, heading);
        if ((leftward ? hub.x < carving->window.left : hub.x >= carving->window.right) ||
            (!dug &&
             heading != chamber_heading_on(chamber, leftward ? HEADINGS_LEFT : HEADINGS_RIGHT))) {
            continue;
        }
        // A tunnel between two chambers belongs to the left one.
        if (!dug || !leftward ||
            !is_chamber(&carving->plan->rooms[chamber_beside(carving->plan, chamber, heading)])) {
            Passage passage;
            passage_begin(&passage, carving->plan, chamber, heading);
            carve_passage(carving, &passage);
        }
    }
    if (chamber_is_dug_toward(chamber, HEADING_DOWN)) {
        carve_shaft(carving, chamber, hub);
    }
    if (chamber->open & CHAMBER_LAKE) {
        carve_lake(carving, hub);
    } else if (hub.dome_height >= PERCH_DOME && !chamber_has_stage(chamber)) {
        carve_perch(carving, hub);
    }
    if (box_overlaps((Box){hub.x - STAGE_RADIUS, hub.y - 1, hub.x + STAGE_RADIUS + 1, hub.y},
                     carving->chunk)) {
        furnish_hub(carving, chamber, hub);
    }
    if (chamber->spot != TILE_AIR && box_contains(carving->chunk, hub.x, hub.y - 1)) {
        *carving_tile(carving, hub.x, hub.y - 1) = chamber->spot;
    }
}

void carve_chambers(Carving *carving) {
    const int width = CHAMBER_CELLS_WIDE * CELL_WIDTH;
    const int height = CHAMBER_CELLS_TALL * CELL_HEIGHT;
    const Box window = carving->window;
    // A chamber's work may stretch to the hubs of its neighbours, and their domes.
    for (int column = (window.left - width + 4) / width; column <= window.right / width; column++) {
        for (int row = (window.top - height - 10) / height;
             row <= (window.bottom + height + 10) / height; row++) {
            const int index = chamber_at(carving->plan, column, row);
            if (index != NO_ROOM && is_chamber(&carving->plan->rooms[index])) {
                carve_chamber(carving, &carving->plan->rooms[index]);
            } else if (index != NO_ROOM) {
                carving_add_box(carving, carving->solid, room_tiles(&carving->plan->rooms[index]));
            }
        }
    }
}
