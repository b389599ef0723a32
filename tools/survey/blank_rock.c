#include "tools/survey/blank_rock.h"

// Marks every open tile that is joined to a slot or to the entrance. The rim is bedrock, so the
// flood stays inside.
static bool *find_open_tiles(const WholeFloor *floor) {
    const int area = floor->width * floor->height;
    bool *open = g_new0(bool, (size_t)area);
    g_autofree int *queue = g_new(int, (size_t)area);
    int count = 0;
    for (int i = 0; i < area; i++) {
        if (tile_is_slot(floor->tiles[i]) || floor->tiles[i] == TILE_ENTRANCE) {
            open[i] = true;
            queue[count++] = i;
        }
    }
    const int steps[] = {-1, 1, -floor->width, floor->width};
    for (int i = 0; i < count * COUNT_OF(steps); i++) {
        const int next = queue[i / COUNT_OF(steps)] + steps[i % COUNT_OF(steps)];
        if (!open[next] && !(tile_layers(floor->tiles[next]) & TILE_SOLID)) {
            open[next] = true;
            queue[count++] = next;
        }
    }
    return open;
}

int blank_rock_count(const WholeFloor *floor) {
    g_autofree bool *open = find_open_tiles(floor);
    int count = 0;
    for (int i = 0; i < floor->width * floor->height; i++) {
        const int x = i % floor->width;
        const int y = i / floor->width;
        const Box near =
            box_clipped(box_grown((Box){x, y, x + 1, y + 1}, BLANK_ROCK_TILES, BLANK_ROCK_TILES),
                        (Box){0, 0, floor->width, floor->height});
        bool blank = !open[i];
        for (int row = near.top; row < near.bottom && blank; row++) {
            blank = !memchr(&open[row * floor->width + near.left], true,
                            (size_t)(near.right - near.left));
        }
        count += blank;
    }
    return count;
}
