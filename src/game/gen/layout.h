// Rooms and links: what a sketch becomes, and what a builder with no sketch makes its plan with.
//
// A room of one cell gets its template later, and can take any links. A bigger
// room gets its template as it is placed, and then takes only links that its
// ports allow. Whatever does not fit fails without changing the plan.
#pragma once

#include "game/gen/catalog.h"

// The stretch of wall where two rooms touch.
typedef struct {
    Side side;                // of the first room
    int first_bit, other_bit; // the first shared lane, among each room's ports
    PortSet lanes;            // a bit for each shared lane, from bit 0; none if they do not touch
} SharedWall;

SharedWall layout_shared_wall(const Room *room, const Room *other);

// The lanes of a link's shared wall by which it can be passed.
PortSet layout_passable_lanes(const FloorPlan *plan, Link link);

// Each returns the new room, or NO_ROOM if its cells are not free or the plan is full.
// The first is of one cell, and the first two have no template yet.
int layout_add(FloorPlan *plan, int x, int y, Role role);
int layout_add_blank(FloorPlan *plan, int x, int y, int columns, int rows, Role role);
int layout_add_template(FloorPlan *plan, int x, int y, Role role, const TemplateEntry *entry);

// Gives a room its template, and notes that the floor has that design now.
void layout_give_template(FloorPlan *plan, Room *room, const TemplateEntry *entry);

// The link must be passable, and the plan must have space for it.
void layout_add_link(FloorPlan *plan, Link link);

// Adds a room in a cell next to `from`, and links the two. Returns NO_ROOM if the
// cell is not free, the ports of `from` do not allow the link, or the plan is full.
int layout_extend(FloorPlan *plan, int from, int x, int y, Role role, LinkKind kind);

// Adds a room of one cell next to `host`, linked both ways, if there is a place. It goes
// to the left or right, or failing that and unless `sideways`, above or below.
int layout_add_closet(FloorPlan *plan, int host, Role role, bool sideways);

// Gives a room a template of this role that suits its links, if there is one.
bool layout_fit(FloorPlan *plan, int room, Role role);

static inline bool room_is_one_cell(const Room *room) {
    return room->columns == 1 && room->rows == 1;
}
