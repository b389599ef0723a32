// Reads a room's fixtures: its spot, lifts, crushers, dart traps, pools and signs.
#include "tools/rooms/design.h"

// What the font has, and the names of the buttons that present/ui/sentence.h can show.
#define SIGN_PATTERN "^([ -_]|\\{(JUMP|WHIP|BOMB|ROPE|WALK|UP|DOWN|LEFT|RIGHT)\\})*$"

// Gives the place of the last of them.
static int count_marks(const Design *design, char mark, uint8_t *found_x, uint8_t *found_y) {
    int count = 0;
    for (int i = 0; i < design->width * design->height; i++) {
        if (sheet_at(design->sheet, i % design->width, i / design->width) == mark) {
            *found_x = (uint8_t)(i % design->width);
            *found_y = (uint8_t)(i / design->width);
            count++;
        }
    }
    return count;
}

static bool find_doors(Design *design, GError **error) {
    TemplateHead *head = &design->head;
    const int spots = count_marks(design, 'E', &head->spot_x, &head->spot_y);
    const int starts = count_marks(design, 'N', &head->start_x, &head->start_y);
    if (spots != 1) {
        return sheet_problem(error, design->sheet, head->spot_x, head->spot_y,
                             "there must be one 'E', the spot for a door or a key, not %d", spots);
    }
    if (!design_is_floor(design)) {
        return starts == 0 || sheet_problem(error, design->sheet, head->start_x, head->start_y,
                                            "only a whole floor has an 'N', its entrance");
    }
    return starts == 1 || sheet_problem(error, design->sheet, head->start_x, head->start_y,
                                        "there must be one 'N', the entrance, not %d", starts);
}

static bool all_marks_are(const Sheet *sheet, int x, int y, int width, char mark) {
    for (int i = 0; i < width; i++) {
        if (sheet_at(sheet, x + i, y) != mark) {
            return false;
        }
    }
    return true;
}

// How far a run of lift marks can move along its track in one direction.
static int track_length(const Sheet *sheet, const Lift *lift, int dx, int dy, char track) {
    int length = 0;
    while (dx == 0 ? all_marks_are(sheet, lift->x, lift->y + dy * (length + 1), lift->width, track)
                   : sheet_at(sheet, (dx < 0 ? lift->x - 1 : lift->x + lift->width) + dx * length,
                              lift->y) == track) {
        length++;
    }
    return length;
}

static void take_box(const Design *design, Box box, bool *taken) {
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            taken[y * design->width + x] = true;
        }
    }
}

static bool add_lift(Design *design, int x, int y, bool *taken, GError **error) {
    const Sheet *sheet = design->sheet;
    const char mark = sheet_at(sheet, x, y);
    const char track = mark == 'L' ? ':' : ';';
    Lift lift = {
        .x = (uint16_t)x, .y = (uint16_t)y, .kind = mark == 'L' ? LIFT_DECK : LIFT_CRUSHER};
    while (sheet_at(sheet, x + lift.width, y) == mark) {
        lift.width++;
    }
    const int left = track_length(sheet, &lift, -1, 0, track);
    const int right = track_length(sheet, &lift, 1, 0, track);
    const int up = track_length(sheet, &lift, 0, -1, track);
    const int down = track_length(sheet, &lift, 0, 1, track);
    if ((left > 0) + (right > 0) + (up > 0) + (down > 0) != 1) {
        return sheet_problem(error, sheet, x, y,
                             "'%c' needs a track of '%c', as wide as itself, in just one direction",
                             mark, track);
    }
    if (design->head.lift_count == TEMPLATE_MAX_LIFTS) {
        return sheet_problem(error, sheet, x, y, "more than %d lifts and crushers",
                             TEMPLATE_MAX_LIFTS);
    }
    lift.travel_x = (int8_t)(right - left);
    lift.travel_y = (int8_t)(down - up);
    design->head.lifts[design->head.lift_count++] = lift;
    take_box(design, lift_range(&lift), taken);
    return true;
}

// A track with a gap or a stray piece would make its lift go less far than it is drawn.
static bool check_tracks(const Design *design, const bool *taken, GError **error) {
    for (int i = 0; i < design->width * design->height; i++) {
        const int x = i % design->width;
        const int y = i / design->width;
        const char mark = sheet_at(design->sheet, x, y);
        if ((mark == ':' || mark == ';') && !taken[i]) {
            return sheet_problem(error, design->sheet, x, y,
                                 "no '%c' gets to this '%c'; a track is unbroken, straight and as "
                                 "wide as what runs on it",
                                 mark == ':' ? 'L' : 'K', mark);
        }
    }
    return true;
}

static bool add_dart_trap(Design *design, int x, int y, GError **error) {
    const bool left = sheet_at(design->sheet, x, y) == '<';
    const int front = x + (left ? -1 : 1);
    if (sheet_at(design->sheet, front, y) != '.' || front / CELL_WIDTH != x / CELL_WIDTH ||
        design->tiles[y * design->width + front] != TILE_AIR) {
        return sheet_problem(error, design->sheet, x, y,
                             "a dart trap needs a '.' of its own in front, in the same cell");
    }
    design->tiles[y * design->width + front] = left ? TILE_SLOT_DART_LEFT : TILE_SLOT_DART_RIGHT;
    return true;
}

// Takes the liquid that joins a tile, and gives its bounds.
static Box take_pool(const Design *design, int first, bool *taken) {
    Box bounds = {design->width, design->height, 0, 0};
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(int));
    g_array_append_val(open, first);
    for (guint i = 0; i < open->len; i++) {
        const int at = g_array_index(open, int, i);
        if (!taken[at] && (design->tiles[at] & TILE_LIQUID)) {
            taken[at] = true;
            const int x = at % design->width;
            const int y = at / design->width;
            bounds = box_including(bounds, (Box){x, y, x + 1, y + 1});
            const int neighbours[] = {at - 1, at + 1, at - design->width, at + design->width};
            g_array_append_vals(open, neighbours, COUNT_OF(neighbours));
        }
    }
    return bounds;
}

static bool add_pool(Design *design, int x, int y, bool *taken, GError **error) {
    TemplateHead *head = &design->head;
    const Box bounds = take_pool(design, y * design->width + x, taken);
    if (head->pool_count == TEMPLATE_MAX_POOLS) {
        return sheet_problem(error, design->sheet, x, y, "more than %d pools", TEMPLATE_MAX_POOLS);
    }
    for (int i = 0; i < head->pool_count; i++) {
        if (box_overlaps(bounds, pool_tiles(&head->pools[i]))) {
            return sheet_problem(error, design->sheet, x, y,
                                 "this pool lies within the bounds of another");
        }
    }
    head->pools[head->pool_count++] = (Pool){.x = (uint16_t)bounds.left,
                                             .y = (uint16_t)bounds.top,
                                             .width = (uint8_t)(bounds.right - bounds.left),
                                             .height = (uint8_t)(bounds.bottom - bounds.top)};
    return true;
}

static bool add_sign(Design *design, int x, int y, const Setting *setting, GError **error) {
    const Sheet *sheet = design->sheet;
    if (!setting || !design_is_floor(design)) {
        return sheet_problem(error, sheet, x, y,
                             "a sign needs a 'sign: TEXT' setting, in a whole floor");
    }
    g_autofree char *capitals = g_ascii_strup(setting->value, -1);
    if (strlen(capitals) >= SIGN_TEXT_SIZE || !g_regex_match_simple(SIGN_PATTERN, capitals, 0, 0)) {
        return problem(
            error, sheet->path, setting->line, 0,
            "a sign holds up to %d ASCII characters, with no `, | or ~, and braces "
            "only in {JUMP}, {WHIP}, {BOMB}, {ROPE}, {WALK}, {UP}, {DOWN}, {LEFT} and {RIGHT}",
            SIGN_TEXT_SIZE - 1);
    }
    Sign *sign = &design->signs[design->head.sign_count++];
    *sign = (Sign){.x = (uint8_t)x, .y = (uint8_t)y};
    g_strlcpy(sign->text, capitals, SIGN_TEXT_SIZE);
    return true;
}

// Signs take the "sign" settings in order, from left to right.
static bool find_signs(Design *design, GError **error) {
    const Sheet *sheet = design->sheet;
    for (int x = 0; x < design->width; x++) {
        for (int y = 0; y < design->height; y++) {
            if (sheet_at(sheet, x, y) == 'S' &&
                !add_sign(design, x, y, sheet_setting(sheet, "sign", design->head.sign_count),
                          error)) {
                return false;
            }
        }
    }
    const Setting *spare = sheet_setting(sheet, "sign", design->head.sign_count);
    return !spare || problem(error, sheet->path, spare->line, 0, "there is no 'S' for this");
}

bool design_find_fixtures(Design *design, GError **error) {
    bool fine = find_doors(design, error) && find_signs(design, error);
    g_autofree bool *taken = g_new0(bool, (size_t)(design->width * design->height));
    for (int i = 0; fine && i < design->width * design->height; i++) {
        const int x = i % design->width;
        const int y = i / design->width;
        const char mark = sheet_at(design->sheet, x, y);
        if ((mark == 'L' || mark == 'K') && sheet_at(design->sheet, x - 1, y) != mark) {
            fine = add_lift(design, x, y, taken, error);
        } else if (mark == '<' || mark == '>') {
            fine = add_dart_trap(design, x, y, error);
        } else if ((design->tiles[i] & TILE_LIQUID) && !taken[i]) {
            fine = add_pool(design, x, y, taken, error);
        }
    }
    return fine && check_tracks(design, taken, error);
}
