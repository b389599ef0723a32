// The behaviours that gear.def names.
#pragma once

#include "content/define.h"

#define THING_FIRST_WORN THING_CRICKET_BOOTS
#define WORN_COUNT (THING_PICK - THING_FIRST_WORN)
#define GEAR_COUNT (THING_PELLET - THING_FIRST_WORN) // worn gear, and then tools

#define PICK_USES 12

// The `phase` of a tool that is thrown or let loose.
typedef enum { TOOL_IDLE, TOOL_SENT, TOOL_RETURNING } ToolPhase;

enum { GRAPNEL_HOOK_X_PX, GRAPNEL_HOOK_Y_PX }; // in `memo`

// True if the player holds a lid that turns this blow. It pushes them back instead.
bool lid_parries(Game *game, Player *player, Blow blow);
