// What several tools share.
#pragma once

#include "content/define.h"

// The `phase` of a tool that is thrown or let loose.
typedef enum { TOOL_IDLE, TOOL_SENT, TOOL_RETURNING } ToolPhase;

// An `on_use`: the throw goes ahead, but the tool knows that it was not merely put down.
bool tool_send(Game *game, Thing *tool, Player *player);

// Whoever sent a tool that is still on its errand. If there is nobody, the errand is over.
Player *tool_sender(Game *game, Thing *tool);

// Strikes just ahead of the player, with the tool's own blow made as strong as this.
void tool_swing(Game *game, const Thing *tool, Player *player, int stun_ticks, bool ignites);

// True if a player comes down on a thing to bounce. Holding down goes past without one.
bool tool_is_landed_on(const Player *player, const Thing *thing);
