#include "tools/rooms/preview/stage.h"

// Adds a row or column of solid cells on one side. Returns where the lane now is.
static Box grow(Sheet *sheet, Side side, Box lane) {
    const Sheet old = *sheet;
    const int dx = side == SIDE_LEFT ? CELL_WIDTH : 0;
    const int dy = side == SIDE_TOP ? CELL_HEIGHT : 0;
    sheet->width += side >= SIDE_LEFT ? CELL_WIDTH : 0;
    sheet->height += side < SIDE_LEFT ? CELL_HEIGHT : 0;
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            sheet->marks[y][x] = sheet_at(&old, x - dx, y - dy);
        }
    }
    return (Box){lane.left + dx, lane.top + dy, lane.right + dx, lane.bottom + dy};
}

static void dig_corridor(Sheet *sheet, Side side, Box lane) {
    const int far_x = side == SIDE_LEFT ? 1 : sheet->width - 2;
    sheet_fill(sheet, box_including(lane, (Box){far_x, lane.top, far_x + 1, lane.bottom}), '.');
    sheet->marks[lane.bottom - 1][side == SIDE_LEFT ? far_x + 1 : far_x - 1] = 'N';
}

// The ladder stops at the room, so a top port without one of its own is still entered by falling.
static void dig_shaft(Sheet *sheet, Side side, Box lane) {
    const bool above = side == SIDE_TOP;
    const Box shaft = {lane.left, above ? 1 : lane.bottom, lane.right,
                       above ? lane.top : sheet->height - 1};
    const int door_y = above ? 3 : shaft.bottom - 1;
    sheet_fill(sheet, shaft, '.');
    sheet_fill(sheet, (Box){lane.left - 1, door_y - 2, lane.right + 1, door_y + 1}, '.');
    if (above) {
        sheet_fill(sheet, (Box){lane.left, door_y + 1, lane.right, door_y + 2}, '=');
    }
    sheet_fill(sheet,
               (Box){lane.left + 1, above ? door_y + 1 : shaft.top, lane.left + 2, shaft.bottom},
               'H');
    sheet->marks[door_y][lane.right] = 'N';
}

// A room of the largest size has no space for a porch, so the door takes the first free floor.
static void enter_inside(Sheet *sheet) {
    for (int y = 0; y < sheet->height; y++) {
        for (int x = 0; x < sheet->width; x++) {
            if (sheet_at(sheet, x, y) == '.' && strchr("#%*G", sheet_at(sheet, x, y + 1)) &&
                sheet_at(sheet, x - 1, y) != '>' && sheet_at(sheet, x + 1, y) != '<') {
                sheet->marks[y][x] = 'N';
                return;
            }
        }
    }
}

static void make_hidden_floor(Sheet *sheet) {
    int kept = 0;
    for (int i = 0; i < sheet->setting_count && kept < SHEET_MAX_SETTINGS - 1; i++) {
        if (!g_str_equal(sheet->settings[i].name, "role")) {
            sheet->settings[kept++] = sheet->settings[i];
        }
    }
    sheet->settings[kept] = (Setting){.name = "role", .value = "hidden"};
    sheet->setting_count = kept + 1;
}

// A floor's rim turns to bedrock, which would swallow any trap in the room's own border.
static void wall_round(Sheet *sheet, Side porch) {
    for (Side side = SIDE_COUNT; side-- > 0;) {
        if (side != porch &&
            sheet->width / CELL_WIDTH + sheet->height / CELL_HEIGHT < ROOM_MAX_SPAN) {
            grow(sheet, side, (Box){0});
        }
    }
}

static Sheet *entered_by(const Design *room, PortSet way) {
    Sheet *sheet = sheet_copy(room->sheet);
    const bool fits = room->columns + room->rows < ROOM_MAX_SPAN;
    make_hidden_floor(sheet);
    sheet_seal(sheet, design_ports(room) & ~(fits ? way : 0), '%');
    if (!fits) {
        enter_inside(sheet);
        return sheet;
    }
    const Port port = design_first_port(room, way);
    const Box lane = grow(sheet, port.side, port_tiles_in_room(port));
    if (port.side >= SIDE_LEFT) {
        dig_corridor(sheet, port.side, lane);
    } else {
        const char middle = sheet_at(sheet, lane.left + 1, lane.top);
        sheet_fill(sheet, lane, '.');
        sheet->marks[lane.top][lane.left + 1] = middle == 'H' ? 'H' : '.';
        dig_shaft(sheet, port.side, lane);
    }
    wall_round(sheet, port.side);
    return sheet;
}

GPtrArray *stage_designs(const Design *room, GError **error) {
    g_autoptr(GPtrArray) floors = g_ptr_array_new_with_free_func((GDestroyNotify)design_free);
    PortSet ways = room->ways_in;
    do {
        Sheet *sheet = ways ? entered_by(room, ways & -ways) : sheet_copy(room->sheet);
        Design *floor = design_from_sheet(sheet, room->block_source, error);
        if (!floor) {
            return NULL;
        }
        design_copy_left_out(room, floor, false);
        g_ptr_array_add(floors, floor);
        ways &= ways - 1;
    } while (ways);
    return g_steal_pointer(&floors);
}
