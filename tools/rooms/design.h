// A room file, understood: its tiles, its ports, and the choices left to chance.
#pragma once

#include "chapters.h"
#include "tools/rooms/blocks.h"

#define DESIGN_MAX_CHOICES 64
#define CHOICE_MAX_OPTIONS 255
#define MOST_MIXES_ENUMERATED 256 // of a whole room, or else of each cluster of its choices
#define DESIGN_MAX_PORTS 10

// One throw of the dice: a coin, or the pick of an obstacle block for a socket.
typedef struct {
    int x, y;          // of its first mark
    GArray *places;    // int: indices into the room's tiles
    GArray *options;   // Tile: for each option, one for each place
    GPtrArray *blocks; // the Sheet of each option; NULL for a coin
    int option_count;
    int least_kept;                    // the proof may leave out the options beyond this many
    bool left_out[CHOICE_MAX_OPTIONS]; // by design_survey()
} Choice;

typedef struct {
    Sheet *sheet;
    BlockSource block_source;
    int width, height, columns, rows;
    Role role;
    unsigned chapters; // a bit for each of design_chapter_names
    Tile *tiles;       // by rows, with every port open, and before any choice is laid over them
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

#define ALL_CHOICES UINT64_MAX // as a bit for each

// The product of some choices' options. It stops counting once that is over MOST_MIXES_ENUMERATED.
int design_count_mixes(const Design *design, uint64_t choices);

// Goes on to the next mix of some choices. Returns false on coming round to the first again.
bool design_next_mix(const Design *design, uint64_t choices, int options[DESIGN_MAX_CHOICES]);

int choice_count_kept(const Choice *choice);

// The option at a place among those that are not left out.
int choice_kept_option(const Choice *choice, int place);

// True if the proof may leave out some of its blocks.
bool design_may_leave_out(const Design *design);

// True if a mix has a block that is left out.
bool design_has_left_out(const Design *design, const int *options);

// Leaves out one of the blocks of a mix that failed. Returns false if no socket can spare its own.
bool design_leave_out(Design *design, const int *options);

// Leaves out of `copy` the blocks that `design` has left out. The copy is either its mirror image,
// or has the same choices in the same order.
void design_copy_left_out(const Design *design, Design *copy, bool mirrored);

// The room as it comes out with one option of each choice: no mark of chance is left.
Sheet *design_variant(const Design *design, const int options[DESIGN_MAX_CHOICES]);

// The stages of `design_from_sheet`, each in a file of its own.
bool design_find_ports(Design *design, GError **error);
bool design_find_choices(Design *design, GError **error);
bool design_find_fixtures(Design *design, GError **error);

// The tile of a mark in a room or block: a ladder's top rung can be stood on.
Tile design_tile_at(const Sheet *sheet, int x, int y);
