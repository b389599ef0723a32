// Prints what a pilot has played as a replay script, which asserts how it ended.
#pragma once

#include "tools/bot/pilot.h"

// `title` is its opening comment. The pilot plays a few more ticks, for the assertions.
void script_print(Pilot *pilot, const char *title);
