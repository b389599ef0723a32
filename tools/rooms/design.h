// A room file, understood: its tiles, its ports, and the choices left to chance.
#pragma once

#include "chapters.h"
#include "tools/rooms/blocks.h"

#define DESIGN_MAX_MIXES 256
#define DESIGN_MAX_CHOICES 8 // each has two options or more
#define DESIGN_MAX_PORTS 10

// One throw of the dice: a coin, or the pick of an obstacle block.
typedef struct {
    int x, y;          // of its first mark
    GArray *places;    // int: indices into the room's tiles
    GArray *options;   // Tile: for each option, one for each place
    GPtrArray *blocks; // the Sheet of each option; NULL for a coin
    int option_count;
} Choice;

typedef struct {
    Sheet *sheet;
    BlockSource block_source;
    int width, height, columns, rows;
    Role role;
    unsigned chapters; // a bit for each of design_chapter_names
    Tile *tiles;       // by rows, with every port open
    PortSet ways_in, ways_out;
    Choice choices[DESIGN_MAX_CHOICES];
    int choice_count;
    TemplateHead head;
    Sign signs[SHEET_MAX_SETTINGS];
} Design;

extern const char *const design_role_names[ROLE_COUNT];

// In the order of src/content/order.txt, and not by number.
extern const char *const design_chapter_names[CHAPTER_COUNT];

// Each returns NULL, and sets the error, if it is not a room. The second takes over the sheet.
Design *design_read(const char *path, BlockSource blocks, GError **error);
Design *design_from_sheet(Sheet *sheet, BlockSource blocks, GError **error);

void design_free(Design *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Design, design_free)

static inline bool design_is_floor(const Design *design) {
    return design->role >= ROLE_TUTORIAL;
}

static inline PortSet design_ports(const Design *design) {
    return design->ways_in | design->ways_out;
}

static inline Port design_first_port(const Design *design, PortSet ports) {
    return port_numbered(design->columns, design->rows, __builtin_ctz(ports));
}

static inline Tile choice_tile(const Choice *choice, int option, guint place) {
    return g_array_index(choice->options, Tile, (guint)option * choice->places->len + place);
}

// The room as it comes out with one option of each choice: no mark of chance is left.
Sheet *design_variant(const Design *design, const int options[DESIGN_MAX_CHOICES]);

// The stages of `design_from_sheet`, each in a file of its own.
bool design_find_ports(Design *design, GError **error);
bool design_find_choices(Design *design, GError **error);
bool design_find_fixtures(Design *design, GError **error);

// The tile of a mark in a room or block: a ladder's top rung can be stood on.
Tile design_tile_at(const Sheet *sheet, int x, int y);
