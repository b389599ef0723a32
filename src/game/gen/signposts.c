// Signposts stand on the critical path, and point to where it leaves their room.
#include "game/gen/caves/caves.h"
#include "game/gen/layout.h"
#include "game/gen/stages.h"

#define ASIDE_TILES 5 // a way on that is farther than this to one side gets a slanting arrow

static int count_links(const FloorPlan *plan, int room) {
    int count = 0;
    EACH_LINK_OF (link, plan, room) {
        count++;
    }
    return count;
}

void signposts_place(FloorPlan *plan) {
    for (int step = 1; step + 1 < plan->path_length; step++) {
        Room *room = &plan->rooms[plan->path[step]];
        const bool unclear = count_links(plan, plan->path[step]) > 2 || !room_is_one_cell(room);
        if (unclear && room->spot == TILE_AIR && plan->sketch.plot_count > 0) {
            room->spot = TILE_SIGNPOST;
        }
    }
}

static int aside(int tiles) {
    return (tiles > ASIDE_TILES) - (tiles < -ASIDE_TILES);
}

Pointing plan_signpost_at(const FloorPlan *plan, int x, int y) {
    if (plan->spec.builder == BUILDER_CAVES) {
        return caves_signpost_at(plan, x, y);
    }
    const Room *room = &plan->rooms[plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT)];
    const SharedWall wall = layout_shared_wall(room, &plan->rooms[plan->path[room->steps + 1]]);
    const int bit = __builtin_ctz(room->open & wall.lanes << wall.first_bit);
    const Box port = port_tiles_in_room(port_numbered(room->columns, room->rows, bit));
    const int onward = wall.side == SIDE_RIGHT || wall.side == SIDE_BOTTOM ? 1 : -1;
    if (wall.side >= SIDE_LEFT) {
        return (Pointing){onward, aside(room->y * CELL_HEIGHT + port.bottom - 1 - y)};
    }
    return (Pointing){aside(room->x * CELL_WIDTH + port.left + 1 - x), onward};
}
