#include "tools/rooms/proof/placement.h"

#include "tools/rooms/legend.h"

static bool is_firm(const Trial *trial, int x, int y, unsigned layers) {
    const Tile tile = *trial_tile(trial, x, y);
    return tile != TILE_CRUMBLING && (tile_layers(tile) & layers);
}

// Some tiles are refused only where a block has put them, and that block can be left out.
static bool is_from_block(const Trial *trial, int x, int y) {
    return trial->reliances && legend_mark(trial->design->sheet->marks[y][x]).class == MARK_BLOCK;
}

// What is wrong with a tile's surroundings, if anything.
static const char *misplaced(const Trial *trial, int x, int y) {
    const Tile tile = *trial_tile(trial, x, y);
    const unsigned holds = TILE_SOLID | (tile & TILE_LIQUID);
    if ((tile & TILE_LIQUID) &&
        !(is_firm(trial, x - 1, y, holds) && is_firm(trial, x + 1, y, holds) &&
          is_firm(trial, x, y + 1, holds))) {
        return "liquid needs rock or more of itself on each side and below";
    }
    if (tile == TILE_SLOT_FLYER && !is_firm(trial, x, y - 1, TILE_SOLID)) {
        return "a flyer must hang from rock";
    }
    if ((tile_layers(tile) & TILE_CLIMBABLE) && is_from_block(trial, x, y - 1) &&
        (tile_layers(*trial_tile(trial, x, y - 1)) & TILE_SOLID)) {
        return "a block may not cover a ladder";
    }
    const char typed = trial->design->sheet->marks[y][x];
    const bool stands = tile == TILE_SPIKES || typed == 'Y' || typed == 'E' || typed == 'N';
    return stands && !is_firm(trial, x, y + 1, TILE_SOLID) ? "this must stand on rock" : NULL;
}

// How it lands could then depend on both, which are never varied together.
static bool passes_two_clusters(const Trial *trial, int x, int last_row) {
    Reliance passed = {0};
    for (int y = 0; trial->reliances && y <= last_row; y++) {
        passed = reliance_merged(passed, trial->reliances[trial_tile(trial, x, y) - trial->tiles]);
    }
    return passed.cluster == CLUSTER_SEVERAL;
}

static bool check_fall(Trial *trial, int x) {
    int y = 0;
    for (; y <= CATCH_ROW && !is_firm(trial, x, y, TILE_SUPPORT | TILE_LIQUID | TILE_HAZARD); y++) {
        if (trial->design->sheet->marks[y][x] == ';') {
            return trial_fault(trial, x, y,
                               "a fall through the port above cannot be timed to miss a crusher");
        }
        if (*trial_tile(trial, x, y) == TILE_CRUMBLING && is_from_block(trial, x, y)) {
            return trial_fault(trial, x, y, "a block may not put this under the port above");
        }
    }
    if (passes_two_clusters(trial, x, int_min(y, CATCH_ROW))) {
        return trial_fault(trial, x, int_min(y, CATCH_ROW),
                           "a fall through the port above may meet only one socket or coin");
    }
    return (y <= CATCH_ROW && !is_firm(trial, x, y, TILE_HAZARD | TILE_LAVA)) ||
           trial_fault(trial, x, int_min(y, CATCH_ROW),
                       "a fall through the port above must land safely here or higher");
}

bool placement_check(Trial *trial) {
    const Design *design = trial->design;
    for (int y = 1; y < design->height - 1; y++) {
        for (int x = 1; x < design->width - 1; x++) {
            const char *cause = misplaced(trial, x, y);
            if (cause) {
                return trial_fault(trial, x, y, cause);
            }
        }
    }
    for (PortSet ports = trial->open; ports; ports &= ports - 1) {
        const Port port = design_first_port(design, ports);
        const Box lane = port_tiles_in_room(port);
        for (int x = lane.left; x < lane.right && port.side == SIDE_TOP; x++) {
            if (!check_fall(trial, x)) {
                return false;
            }
        }
    }
    return true;
}
