// A passage is a floor line: a row to stand on for each column between two
// ends, never more than MAX_STEP from the last, so it can be walked both ways.
#pragma once

#include "game/gen/caves/chamber.h"

#define MAX_STEP 2
#define MAX_PASSAGE_COLUMNS 65

// How many columns of a passage stay level, from a template's port and from a chamber's hub.
#define PORT_LEVEL 2

static inline int passage_level_at(const Room *chamber) {
    if (chamber->open & CHAMBER_LAKE) {
        return LAKE_RADIUS + 2;
    }
    return chamber_has_stage(chamber) ? STAGE_RADIUS : 3;
}

typedef struct {
    Hub hub;
    int level;     // columns that stay at the hub's height
    int clear;     // columns with no pit or stalagmite, to leave room for forks and shafts
    bool signpost; // from this end, the passage leads toward the exit
    // A cavern is open all the way up to just under the hub above, or these are 0.
    int cavern_radius, cavern_height;
} End;

typedef struct {
    End left, right;
    uint32_t seed;
    int blind;     // -1 or 1 if that end pinches out in the rock
    bool lit;      // it is on the critical path
    uint64_t pits; // a bit for each column, from the left end, that is sunk and has spikes
    uint8_t floor[MAX_PASSAGE_COLUMNS];
} Passage;

// Sets the ends of the tunnel that leaves a chamber by a sideways heading. If
// that is not dug, the tunnel is a spur: a short one that ends in the rock.
void passage_begin(Passage *passage, const FloorPlan *plan, const Room *chamber, Heading heading);

// Fills in `floor` and `pits`, at least as far as column `last_x` of the floor.
void passage_trace(Passage *passage, int depth, int last_x);

// How far a floor line may stray above or below its ends.
#define PASSAGE_WANDER 5
#define PIT_DEPTH 2
