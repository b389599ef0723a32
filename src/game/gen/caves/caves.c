#include "game/gen/caves/caves.h"

#include "game/gen/caves/carving.h"
#include "game/gen/caves/regions.h"
#include "game/gen/caves/seams.h"

void caves_paint(Tile tiles[CHUNK_TILES], const FloorPlan *plan, int left, int top) {
    Carving carving = {
        .plan = plan,
        .tiles = tiles,
        .chunk = {left, top, left + CHUNK_SIDE, top + CHUNK_SIDE},
        .window = {left - MARGIN, top - MARGIN - 1, left - MARGIN + WINDOW_COLUMNS,
                   top - MARGIN - 1 + WINDOW_ROWS},
    };
    carve_chambers(&carving);
    carve_smoothing(&carving);
    carve_dressing(&carving);
    seams_paint(tiles, plan->seed, left, top);
    regions_paint_borders(tiles, plan, left);
}
