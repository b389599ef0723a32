#include "tools/bot/diver.h"

#include "game/app/app.h"

#include <glib.h>

#define AIM_TOLERANCE FIXED(1)

static int neighbour(const Quest *quest, int at, int side) {
    return at + (const int[]){quest->width, 1, -1, -quest->width}[side];
}

int *diver_distances(const Quest *quest, int exit_x, int exit_y) {
    const size_t area = (size_t)quest->width * (size_t)quest->height;
    int *depths = g_new0(int, area);
    g_autofree int *queue = g_new(int, area);
    queue[0] = exit_y * quest->width + exit_x;
    depths[queue[0]] = 1;
    for (int i = 0, length = 1; i < length; i++) {
        for (int side = 0; side < 4; side++) {
            const int next = neighbour(quest, queue[i], side);
            const unsigned layers = tile_layers(quest->tiles[next]);
            if (!depths[next] && (layers & TILE_WATER) && !(layers & TILE_BLOCKING)) {
                depths[next] = depths[queue[i]] + 1;
                queue[length++] = next;
            }
        }
    }
    return depths;
}

void diver_find_shore(Quest *quest, const int *depths, int row, Place from) {
    const Box floor = {0, 0, quest->width, quest->height};
    for (int x = 0; x < quest->width; x++) {
        const int left = x;
        while (depths[row * quest->width + x]) {
            x++;
        }
        int macro = 0;
        if (x > left) {
            prover_all_reach(quest->prover, floor, (Box){left, row, x, row + 1}, &quest->stuck);
            if (prover_distance(quest->prover, from, &macro) >= 0) {
                return;
            }
        }
    }
}

static unsigned toward(Fixed gap, unsigned less, unsigned more) {
    if (int_abs(gap) <= AIM_TOLERANCE) {
        return 0;
    }
    return gap < 0 ? less : more;
}

unsigned diver_buttons(const Quest *quest, const int *depths, const Mover *mover) {
    const Fixed y = body_middle_y(&mover->body);
    const int at = tile_containing(y) * quest->width + mover_column(mover);
    if (depths[at] <= 1) {
        return depths[at] ? PAD_UP : 0;
    }
    int side = 0;
    while (depths[neighbour(quest, at, side)] != depths[at] - 1) {
        side++;
    }
    const int next = neighbour(quest, at, side);
    const unsigned across =
        toward(tile_middle(next % quest->width) - mover->body.x, PAD_LEFT, PAD_RIGHT);
    if (mover->mode != MOVER_SWIMMING && !mover->jump_held) {
        return across | PAD_DOWN | PAD_A; // off a ladder or a ledge
    }
    return across | toward(tile_middle(next / quest->width) - y, PAD_UP, PAD_DOWN);
}
