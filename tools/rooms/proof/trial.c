#include "tools/rooms/proof/trial.h"

#include "game/gen/seal.h"

#define MARGIN_BELOW (CATCH_ROW + 1)

Trial trial_new(const Design *design) {
    Trial trial = {.design = design,
                   .width = design->width + 2 * TRIAL_MARGIN,
                   .height = design->height + TRIAL_MARGIN + MARGIN_BELOW};
    trial.tiles = g_new(Tile, (size_t)(trial.width * trial.height));
    return trial;
}

static void fill(const Trial *trial, Box box, Tile tile) {
    for (int y = box.top; y < box.bottom; y++) {
        memset(trial_tile(trial, box.left, y), tile, (size_t)(box.right - box.left));
    }
}

static void lay_choice(const Trial *trial, const Choice *choice, int option) {
    const int width = trial->design->width;
    for (guint i = 0; i < choice->places->len; i++) {
        const int place = g_array_index(choice->places, int, i);
        *trial_tile(trial, place % width, place / width) = choice_tile(choice, option, i);
    }
}

// As deep as any room below may be.
static void dig_shaft(const Trial *trial, Box lane) {
    const Box shaft = {lane.left, lane.bottom, lane.right, lane.bottom + CATCH_ROW};
    fill(trial, (Box){shaft.left - 1, shaft.top, shaft.right + 1, shaft.bottom + 1}, TILE_ROCK);
    fill(trial, shaft, TILE_AIR);
}

void trial_lay(const Trial *trial) {
    const Design *design = trial->design;
    memset(trial->tiles, TILE_UNKNOWN, (size_t)trial->width * (size_t)trial->height);
    for (int y = 0; y < design->height; y++) {
        memcpy(trial_tile(trial, 0, y), &design->tiles[y * design->width], (size_t)design->width);
    }
    for (PortSet ports = design_ports(design); ports; ports &= ports - 1) {
        const Port port = design_first_port(design, ports);
        if (!(trial->open & ports & -ports)) {
            seal_port(trial_tile(trial, port.column * CELL_WIDTH, port.row * CELL_HEIGHT),
                      trial->width, port.side, port.lane);
        } else if (port.side == SIDE_BOTTOM) {
            dig_shaft(trial, port_tiles_in_room(port));
        }
    }
    for (int i = 0; i < design->choice_count; i++) {
        lay_choice(trial, &design->choices[i], trial->verdict.options[i]);
    }
}

bool trial_fault(Trial *trial, int x, int y, const char *cause) {
    const Design *design = trial->design;
    Verdict *verdict = &trial->verdict;
    verdict->sealed = design_ports(design) & ~trial->open;
    verdict->x = x;
    verdict->y = y;
    g_autoptr(GString) text = g_string_new(cause);
    g_string_append(text, "; it is the @ in this variant");
    for (int i = 0; i < design->choice_count; i++) {
        if (design->choices[i].blocks) {
            const Sheet *block = design->choices[i].blocks->pdata[verdict->options[i]];
            g_string_append_printf(text, ", with %s", block->path);
        }
    }
    g_autoptr(Sheet) variant = design_variant(design, verdict->options);
    sheet_seal(variant, verdict->sealed, '#');
    variant->marks[y][x] = '@';
    for (int row = 0; row < design->height; row++) {
        g_string_append_printf(text, "\n    %.*s", design->width, variant->marks[row]);
    }
    return sheet_problem(&verdict->fault, design->sheet, x, y, "%s", text->str);
}
