// What the cart tells the game's sound about the players at this console.
#pragma once

#include "engine/sound/channels.h"

// The game's ChannelFilter: false if a player here has switched off this channel's kind of sound.
// The cart defines it.
bool channel_is_heard(int channel);
