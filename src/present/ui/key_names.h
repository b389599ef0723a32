// Which key of the keyboard works a player's button.
//
// The console has no call for this. A host that knows may answer a load of save slot
// KEY_NAMES_SLOT + player with a KeyName for each button, in the order of their bits. The console
// itself loads nothing from such a slot, and then its default keys are assumed. The answer differs
// between peers, so only render() may ask.
#pragma once

#include "game/app/app.h"

#define KEY_NAMES_SLOT 16
#define KEY_NAME_COUNT 14

// The font has arrows in place of < > ^ and _, and has those four as its extra frames.
enum { GLYPH_LESS_THAN = 1, GLYPH_GREATER_THAN, GLYPH_CARET, GLYPH_UNDERSCORE };

// Upper-case printable ASCII, padded with zeros. Empty if there is no key.
typedef struct {
    char chars[8];
} KeyName;

// The name as the font needs it: an arrow key is an arrow. Players at other screens have no keys.
KeyName key_name(const App *app, int player, unsigned button);
