#include "game/gen/caves/regions.h"

#include "game/chapter.h"
#include "game/gen/dice.h"

#define WIDEST_REGION 3 // columns of chambers

void regions_choose(FloorPlan *plan) {
    const Chapter own = plan->spec.chapter;
    Chapter choices[MAX_CHAPTERS] = {own};
    int count = 0;
    const ChapterSet sources = chapter_spawn_sources(own, plan->number);
    const Itinerary campaign = chapter_itinerary(RUN_CAMPAIGN, USUAL_BRANCH);
    for (int i = 0; i < campaign.count; i++) {
        if (sources >> campaign.chapters[i] & 1) {
            choices[count++] = campaign.chapters[i];
        }
    }
    // No chapter comes twice until all have.
    const Shuffle order = dice_shuffle(int_max(count, 1));
    const int middle = chamber_column(&plan->rooms[LANDMARK_ROOM]);
    for (int column = 0, turn = 0; column < CHAMBER_COLUMNS; turn++) {
        const int room = (column < middle ? middle : CHAMBER_COLUMNS) - column;
        const int end = column + (room > WIDEST_REGION ? room / 2 : room);
        while (column < end) {
            plan->regions[column++] = choices[shuffle_at(order, turn)];
        }
        if (column == middle) {
            plan->regions[column++] = own;
        }
    }
}

int region_end(const FloorPlan *plan, int x) {
    for (int column = region_column_at(x) + 1; column < CHAMBER_COLUMNS; column++) {
        if (plan->regions[column] != plan->regions[column - 1]) {
            return region_column_left(column);
        }
    }
    return int_max(FLOOR_MAX_WIDTH, x + 1);
}

static void paint_wall(Tile *tile) {
    for (int y = 0; y < CHUNK_SIDE; y++, tile += CHUNK_SIDE) {
        if (*tile == TILE_ROCK || *tile == TILE_ROCK_GOLD) {
            *tile = TILE_MASONRY;
        } else if (*tile == TILE_AIR || *tile == TILE_DECOR) {
            *tile = TILE_PROP;
        }
    }
}

void regions_paint_borders(Tile tiles[CHUNK_TILES], const FloorPlan *plan, int left) {
    const int column = region_column_at(left + CHUNK_SIDE);
    if (column == 0 || plan->regions[column] == plan->regions[column - 1]) {
        return;
    }
    const int border = region_column_left(column) - left;
    for (int x = int_max(border - 1, 0); x < int_min(border + 1, CHUNK_SIDE); x++) {
        paint_wall(&tiles[x]);
    }
}
