#include "tools/rooms/proof.h"

#include "gen/seal.h"
#include "tools/prove/prover.h"

// The room is tested inside a margin of unknown tiles, with a shaft under each open drop.
#define MARGIN 1
#define MARGIN_BELOW (CATCH_ROW + 1)

typedef struct {
    const Design *design;
    Prover *prover;
    int width, height;
    Tile *tiles;
    int options[DESIGN_MAX_CHOICES];
    PortSet open;
    Verdict *verdict; // on the mix in hand
} Trial;

static Tile *tile_at(const Trial *trial, int x, int y) {
    return &trial->tiles[(y + MARGIN) * trial->width + x + MARGIN];
}

static Box in_margin(Box box) {
    return (Box){box.left + MARGIN, box.top + MARGIN, box.right + MARGIN, box.bottom + MARGIN};
}

static Port port_of(const Design *design, PortSet ports) {
    return port_numbered(design->columns, design->rows, __builtin_ctz(ports));
}

static void fill(const Trial *trial, Box box, Tile tile) {
    for (int y = box.top; y < box.bottom; y++) {
        memset(tile_at(trial, box.left, y), tile, (size_t)(box.right - box.left));
    }
}

static void lay_tiles(const Trial *trial) {
    const Design *design = trial->design;
    memset(trial->tiles, TILE_UNKNOWN, (size_t)trial->width * (size_t)trial->height);
    for (int y = 0; y < design->height; y++) {
        memcpy(tile_at(trial, 0, y), &design->tiles[y * design->width], (size_t)design->width);
    }
    for (int i = 0; i < design->choice_count; i++) {
        const Choice *choice = &design->choices[i];
        for (guint j = 0; j < choice->places->len; j++) {
            const int place = g_array_index(choice->places, int, j);
            *tile_at(trial, place % design->width, place / design->width) =
                choice_tile(choice, trial->options[i], j);
        }
    }
    for (PortSet ports = design->ways_in | design->ways_out; ports; ports &= ports - 1) {
        const Port port = port_of(design, ports);
        const Box lane = port_tiles_in_room(port);
        if (!(trial->open & ports & -ports)) {
            seal_port(tile_at(trial, port.column * CELL_WIDTH, port.row * CELL_HEIGHT),
                      trial->width, port.side, port.lane);
        } else if (port.side == SIDE_BOTTOM) {
            const Box shaft = {lane.left, lane.bottom, lane.right, lane.bottom + CATCH_ROW};
            fill(trial, (Box){lane.left - 1, shaft.top, lane.right + 1, shaft.bottom + 1},
                 TILE_ROCK);
            fill(trial, shaft, TILE_AIR);
        }
    }
}

static void name_port(GString *text, const Design *design, PortSet port) {
    static const char *const sides[] = {"top", "bottom", "left", "right"};
    const Box lane = port_tiles_in_room(port_of(design, port));
    g_string_append_printf(text, "the %s port at %d:%d", sides[port_of(design, port).side],
                           design->sheet->lines[lane.top],
                           design->sheet->indents[lane.top] + lane.left + 1);
}

// Reports a fault at a tile, with a picture of the variant that has it.
static bool fault(const Trial *trial, int at_x, int at_y, const char *cause, GError **error) {
    const Design *design = trial->design;
    trial->verdict->sealed = (design->ways_in | design->ways_out) & ~trial->open;
    trial->verdict->x = at_x;
    trial->verdict->y = at_y;
    g_autoptr(Sheet) variant = design_variant(design, trial->options);
    sheet_seal(variant, trial->verdict->sealed, '#');
    g_autoptr(GString) text = g_string_new(cause);
    g_string_append(text, "; it is the @ in this variant");
    for (int i = 0; i < design->choice_count; i++) {
        if (design->choices[i].blocks) {
            const Sheet *block = design->choices[i].blocks->pdata[trial->options[i]];
            g_string_append_printf(text, ", with %s", block->path);
        }
    }
    for (int y = 0; y < design->height; y++) {
        g_string_append(text, "\n    ");
        for (int x = 0; x < design->width; x++) {
            g_string_append_c(text, x == at_x && y == at_y ? '@' : variant->marks[y][x]);
        }
    }
    return sheet_problem(error, design->sheet, at_x, at_y, "%s", text->str);
}

static bool is_firm(const Trial *trial, int x, int y, unsigned layers) {
    const Tile tile = *tile_at(trial, x, y);
    return tile != TILE_CRUMBLING && (tile_layers(tile) & layers);
}

// What is wrong with a tile's surroundings, if anything.
static const char *misplaced(const Trial *trial, int x, int y) {
    const Tile tile = *tile_at(trial, x, y);
    const unsigned holds = TILE_SOLID | (tile & TILE_LIQUID);
    if ((tile & TILE_LIQUID) &&
        !(is_firm(trial, x - 1, y, holds) && is_firm(trial, x + 1, y, holds) &&
          is_firm(trial, x, y + 1, holds))) {
        return "liquid needs rock or more of itself on each side and below";
    }
    switch (tile_kind(tile)) {
    case TILE_SPIKES:
    case TILE_SLOT_IDOL:
        return is_firm(trial, x, y + 1, TILE_SOLID) ? NULL : "this must stand on rock";
    case TILE_SLOT_FLYER:
        return is_firm(trial, x, y - 1, TILE_SOLID) ? NULL : "a flyer must hang from rock";
    default:
        break;
    }
    const char typed = sheet_at(trial->design->sheet, x, y);
    const bool door = typed == 'E' || typed == 'N';
    return door && !is_firm(trial, x, y + 1, TILE_SOLID) ? "this must stand on rock" : NULL;
}

static bool check_placement(const Trial *trial, GError **error) {
    for (int y = 1; y < trial->design->height - 1; y++) {
        for (int x = 1; x < trial->design->width - 1; x++) {
            const char *cause = misplaced(trial, x, y);
            if (cause) {
                return fault(trial, x, y, cause, error);
            }
        }
    }
    return true;
}

static bool check_catch(const Trial *trial, Box lane, GError **error) {
    for (int x = lane.left; x < lane.right; x++) {
        int y = 0;
        while (y <= CATCH_ROW && !is_firm(trial, x, y, TILE_SUPPORT | TILE_LIQUID | TILE_HAZARD)) {
            y++;
        }
        if (y > CATCH_ROW || is_firm(trial, x, y, TILE_HAZARD | TILE_LAVA)) {
            return fault(trial, x, int_min(y, CATCH_ROW),
                         "a fall through the port above must land safely here or higher", error);
        }
    }
    return true;
}

// The tiles in which a player has got out by a port.
static Box goal_of(Port port) {
    const Box lane = port_tiles_in_room(port);
    if (port.side == SIDE_BOTTOM) {
        return (Box){lane.left, lane.bottom + CATCH_ROW - 1, lane.right, lane.bottom + CATCH_ROW};
    }
    return (Box){lane.left, lane.bottom - 1, lane.right, lane.bottom};
}

// `port` is 0 for the spot.
static bool check_goal(const Trial *trial, Box goal, PortSet port, GError **error) {
    static const char *const rests[] = {"resting", "on the ladder", "hanging", "hanging"};
    const Design *design = trial->design;
    Place stuck;
    if (prover_all_reach(trial->prover, in_margin((Box){0, 0, design->width, design->height}),
                         in_margin(goal), &stuck)) {
        return true;
    }
    g_autoptr(GString) cause = g_string_new(NULL);
    g_string_printf(cause, "a player %s here cannot get to ", rests[stuck.rest]);
    if (port) {
        name_port(cause, design, port);
    } else {
        g_string_append(cause, "the spot E");
    }
    g_string_append(cause, " unharmed and without tools");
    return fault(trial, stuck.x - MARGIN, stuck.y - MARGIN, cause->str, error);
}

static bool prove_variant(const Trial *trial, GError **error) {
    const Design *design = trial->design;
    const TemplateHead *head = &design->head;
    lay_tiles(trial);
    if (!check_placement(trial, error)) {
        return false;
    }
    prover_set_tiles(trial->prover, trial->tiles);
    prover_enter(trial->prover, head->spot_x + MARGIN, head->spot_y + MARGIN);
    prover_enter(trial->prover, head->start_x + MARGIN, head->start_y + MARGIN);
    for (PortSet ports = trial->open; ports; ports &= ports - 1) {
        const Box lane = port_tiles_in_room(port_of(design, ports));
        if (port_of(design, ports).side == SIDE_TOP && !check_catch(trial, lane, error)) {
            return false;
        }
        prover_enter(trial->prover, lane.left + MARGIN, lane.top + MARGIN);
    }
    for (PortSet ports = trial->open & design->ways_out; ports; ports &= ports - 1) {
        if (!check_goal(trial, goal_of(port_of(design, ports)), ports, error)) {
            return false;
        }
    }
    return check_goal(trial, (Box){head->spot_x, head->spot_y, head->spot_x + 1, head->spot_y + 1},
                      0, error);
}

// Goes through the sets of open ports in Gray code order, from all of them, so
// that each differs from the last by one port and most macro results still hold.
static bool prove_mix(Trial *trial, GError **error) {
    const PortSet all = trial->design->ways_in | trial->design->ways_out;
    trial->open = all;
    for (unsigned step = 1;; step++) {
        if ((trial->open || !all) && !prove_variant(trial, error)) {
            return false;
        }
        PortSet rest = all;
        for (int skip = __builtin_ctz(step); skip > 0 && rest; skip--) {
            rest &= rest - 1;
        }
        if (!rest) {
            return true;
        }
        trial->open ^= rest & -rest;
    }
}

static bool next_mix(Trial *trial) {
    for (int i = 0; i < trial->design->choice_count; i++) {
        if (++trial->options[i] < trial->design->choices[i].option_count) {
            return true;
        }
        trial->options[i] = 0;
    }
    return false;
}

static void clear_verdict(void *verdict) {
    g_clear_error(&((Verdict *)verdict)->fault);
}

GArray *design_survey(const Design *design) {
    Verdict verdict;
    Trial trial = {.design = design,
                   .verdict = &verdict,
                   .width = design->width + 2 * MARGIN,
                   .height = design->height + MARGIN + MARGIN_BELOW};
    trial.tiles = g_new(Tile, (size_t)(trial.width * trial.height));
    trial.prover = prover_new(trial.width, trial.height);
    GArray *verdicts = g_array_new(false, false, sizeof verdict);
    g_array_set_clear_func(verdicts, clear_verdict);
    do {
        verdict = (Verdict){0};
        memcpy(verdict.options, trial.options, sizeof trial.options);
        prove_mix(&trial, &verdict.fault);
        g_array_append_val(verdicts, verdict);
    } while (next_mix(&trial));
    prover_free(trial.prover);
    g_free(trial.tiles);
    return verdicts;
}

bool design_prove(const Design *design, GError **error) {
    g_autoptr(GArray) verdicts = design_survey(design);
    for (guint i = 0; i < verdicts->len; i++) {
        Verdict *verdict = &g_array_index(verdicts, Verdict, i);
        if (verdict->fault) {
            g_propagate_error(error, g_steal_pointer(&verdict->fault));
            return false;
        }
    }
    return true;
}
