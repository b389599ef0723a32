// Obstacle blocks: small grids, of which a room may take any one from a family.
// A family is a folder of .block files, all of one size.
#pragma once

#include "tools/rooms/sheet.h"

#define BLOCKS_FOLDER "assets/blocks"

// A socket may leave out some blocks of such a family, and must keep as many options as this.
#define BLOCKS_IN_A_LARGE_FAMILY 16

typedef struct {
    const char *folder; // holds the families
    const char *only;   // the path of a block that stands in for its whole family, or NULL
    GHashTable *memory; // from blocks_new_memory(), or NULL
} BlockSource;

// With this in a BlockSource, each family is read only once. It must outlive the designs.
GHashTable *blocks_new_memory(void);

// The sheets of a family in order of name, each followed by its mirror image if that differs.
GPtrArray *blocks_read_family(BlockSource source, const char *family, bool *is_large,
                              GError **error);

// A block's family is the name of the folder that it is in.
char *blocks_family_of(const char *path);

// The families that a room names: for its '1', for its '2', and so on.
GStrv blocks_named_by(const Sheet *room);

// Fails, naming a block, if a family in the folder is not in the set of names `used`.
bool blocks_check_all_used(const char *folder, GHashTable *used, GError **error);
