// Turns rough air into cave: what is straight above a floor, and sealed pockets.
#include "engine/hash.h"
#include "game/gen/caves/carving.h"

#define BLOB_CELL 16 // at most one blob in each square this big
#define BLOB_SALT 0x626C6F62U

static void add_blob(Carving *carving, int left, int top) {
    const uint32_t luck = hash_place(carving->plan->seed ^ BLOB_SALT, left, top);
    if (luck >> 28 >= 5) {
        return;
    }
    const int radius = 4 + (int)(luck & 3);
    const int middle = left + radius + (int)(luck >> 2 & 15) * (BLOB_CELL - 2 * radius) / 16;
    const int tilt = (int)(luck >> 9 & 3) - 2;
    const int end = int_min(middle + radius, carving->window.right);
    for (int x = int_max(middle - radius, carving->window.left); x < end; x++) {
        const int y = top + 6 + (int)(luck >> 6 & 3) + (x - middle) * tilt / 5;
        const int half = int_min(2, radius - int_abs(x - middle));
        const uint32_t lumps = luck >> (11 + (x - left) / 2 * 2);
        carving->air[x - carving->window.left] |=
            carving_rows(carving, y - half - (int)(lumps & 3), y + half + (int)(lumps >> 1 & 1));
    }
}

// How many of a tile and those above and below it are air, as two bits.
typedef struct {
    Column ones, twos;
} BitCount;

static BitCount count_bits(Column a, Column b, Column c) {
    return (BitCount){a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

static BitCount count_vertical(Column column) {
    return count_bits(column << 1, column, column >> 1);
}

// The cellular automaton: a tile becomes air if at least five of the nine round it are.
static void smooth(Column *air) {
    BitCount before = count_vertical(air[0]);
    BitCount here = count_vertical(air[1]);
    for (int i = 1; i < WINDOW_COLUMNS - 1; i++) {
        const BitCount after = count_vertical(air[i + 1]);
        const BitCount low = count_bits(before.ones, here.ones, after.ones);  // worth 1 and 2
        const BitCount high = count_bits(before.twos, here.twos, after.twos); // worth 2 and 4
        air[i] =
            (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
        before = here;
        here = after;
    }
}

static void wall_off_pockets(Carving *carving) {
    _Static_assert(POCKET_WALL == 2, "the wall is spelled out below");
    const Column inside = carving_rows(carving, 2, FLOOR_MAX_HEIGHT - 2);
    for (int i = MARGIN; i < MARGIN + CHUNK_SIDE; i++) {
        const Column *open = &carving->open[i];
        const Column near = open[-1] | open[0] | open[1];
        const Column wall =
            near | near << 1 | near >> 1 | open[0] << 2 | open[0] >> 2 | open[-2] | open[2];
        carving->air[i] &= inside & ~wall & ~carving->reach[i];
    }
}

void carve_smoothing(Carving *carving) {
    const Box area = box_clipped(carving->window, (Box){0, 0, FLOOR_MAX_WIDTH, FLOOR_MAX_HEIGHT});
    for (int top = area.top / BLOB_CELL * BLOB_CELL; top < area.bottom; top += BLOB_CELL) {
        for (int left = area.left / BLOB_CELL * BLOB_CELL; left < area.right; left += BLOB_CELL) {
            add_blob(carving, left, top);
        }
    }
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
        smooth(carving->air);
    }
    for (int i = 0; i < WINDOW_COLUMNS; i++) {
        carving->air[i] &= ~carving->solid[i];
        carving->open[i] = column_flood(carving->open[i], carving->air[i] & carving->reach[i]);
    }
    wall_off_pockets(carving);
}
