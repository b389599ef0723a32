// The colours that Plummet uses in many places.
#pragma once

#include "engine/draw/tint.h"

#define TINT_INK TINT(0x160D16) // outlines and backgrounds
#define TINT_BLACK TINT(0x000000)
#define TINT_GOLD TINT(0xFFD94A)
#define TINT_CREAM TINT(0xF4E4C8)
#define TINT_MUTED TINT(0xA898A8)
#define TINT_SCORCHED TINT(0xFFB080)
#define TINT_DANGER TINT(0xFF5858)
