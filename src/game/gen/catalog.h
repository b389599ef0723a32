// Finds and reads templates: the rooms as they are stored in the ROM.
#pragma once

#include "game/gen/plan.h"

// A template suits a need if at least one of `ports` can be used in the ways asked for.
typedef struct {
    PortSet ports;
    bool way_in, way_out;
} PortNeed;

#define MAX_NEEDS 16

// What a template must be like.
typedef struct {
    Role role;
    int columns, rows;         // 0 by 0 takes any template of several cells
    int max_columns, max_rows; // 0 for no limit
    bool crossable;            // it must have a two-way port on its left and on its right
    int need_count;
    PortNeed needs[MAX_NEEDS];
} TemplateQuery;

// Picks a template of the plan's chapter that matches. Returns false if there is none.
// A floor never has a room of several cells twice, and has one of a single cell again only
// if a fresh one is hard to find.
bool catalog_pick(const FloorPlan *plan, const TemplateQuery *query, TemplateEntry *entry);

// The same, from the templates of any chapter.
bool catalog_pick_from(const FloorPlan *plan, Chapter chapter, const TemplateQuery *query,
                       TemplateEntry *entry);

// The same for a room of several cells, but the floors of a run go through the designs that match
// in turn, so none comes twice until all have. It goes by the run's seed and the floor's number.
bool catalog_deal(const FloorPlan *plan, const TemplateQuery *query, TemplateEntry *entry);

// Picks any template of a role, to learn a size that is on offer. Returns false if there is none.
bool catalog_sample(const FloorPlan *plan, Role role, bool several_cells, TemplateEntry *entry);

TemplateHead catalog_head(const Room *room);
Sign catalog_sign(const Room *room, int index);

// Reads a cell's bytes; `cell` counts by rows within the room.
void catalog_cell(const Room *room, int cell, uint8_t bytes[CELL_MAX_BYTES]);

// Reads the record of one of the blocks that a patch may take.
void catalog_block(const Patch *patch, int block, uint8_t record[PATCH_MAX_RECORD_BYTES]);
