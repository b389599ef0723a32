// Reads a room's border.
#include "tools/rooms/design.h"
#include "tools/rooms/legend.h"

static bool is_wall(char mark) {
    return strchr("#%*G<>K", mark) != NULL;
}

// The marks along a lane.
static void lane_marks(const Sheet *sheet, Box lane, char marks[8]) {
    int count = 0;
    for (int y = lane.top; y < lane.bottom; y++) {
        for (int x = lane.left; x < lane.right; x++) {
            marks[count++] = sheet_at(sheet, x, y);
        }
    }
    marks[count] = '\0';
}

static bool read_lane(Design *design, int bit, bool *in_port, GError **error) {
    const Port port = port_numbered(design->columns, design->rows, bit);
    const Box lane = port_tiles_in_room(port);
    char marks[8];
    lane_marks(design->sheet, lane, marks);
    if (!strpbrk(marks, "oiH")) {
        return true;
    }
    const bool upright = port.side >= SIDE_LEFT;
    const bool plain = marks[strspn(marks, "o")] == '\0';
    const bool entry_only = upright && marks[strspn(marks, "i")] == '\0';
    const bool ladder = !upright && strcmp(marks, "oHo") == 0;
    if (!plain && !entry_only && !ladder) {
        return sheet_problem(error, design->sheet, lane.left, lane.top,
                             "a port must fill its lane of %zu marks, which starts here, with %s; "
                             "it has '%s'",
                             strlen(marks), upright ? "all 'o' or all 'i'" : "'ooo' or 'oHo'",
                             marks);
    }
    design->ways_in |= port.side != SIDE_BOTTOM || ladder ? 1U << bit : 0;
    design->ways_out |= (port.side != SIDE_TOP || ladder) && !entry_only ? 1U << bit : 0;
    for (int y = lane.top; y < lane.bottom; y++) {
        for (int x = lane.left; x < lane.right; x++) {
            in_port[y * design->width + x] = true;
        }
    }
    return true;
}

static bool check_border(const Design *design, const bool *in_port, GError **error) {
    for (int i = 0; i < design->width * design->height; i++) {
        const int x = i % design->width;
        const int y = i / design->width;
        const char mark = sheet_at(design->sheet, x, y);
        const bool border = x == 0 || y == 0 || x == design->width - 1 || y == design->height - 1;
        if (!in_port[i] && (border ? !is_wall(mark) : mark == 'o' || mark == 'i')) {
            return sheet_problem(error, design->sheet, x, y,
                                 "'%c' cannot go here: the border is solid except for ports, "
                                 "which fill columns 3-5 or 8-10, or rows 2-4 or 6-9, of a cell",
                                 mark);
        }
    }
    return true;
}

bool design_find_ports(Design *design, GError **error) {
    g_autofree bool *in_port = g_new0(bool, (size_t)(design->width * design->height));
    for (int bit = 0; bit < 4 * (design->columns + design->rows); bit++) {
        if (!read_lane(design, bit, in_port, error)) {
            return false;
        }
    }
    if (!check_border(design, in_port, error)) {
        return false;
    }
    const int count = __builtin_popcount(design_ports(design));
    if (design_is_floor(design)) {
        return count == 0 ||
               sheet_problem(error, design->sheet, 0, 0, "a whole floor has no ports");
    }
    if (!design->ways_in || !design->ways_out) {
        return sheet_problem(error, design->sheet, 0, 0, "a room needs a way in and a way out");
    }
    return count <= DESIGN_MAX_PORTS ||
           sheet_problem(error, design->sheet, 0, 0, "%d ports, but a room may have %d at most",
                         count, DESIGN_MAX_PORTS);
}
