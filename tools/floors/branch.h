// The --branch option.
#pragma once

#include "tools/floors/commands.h"

// Takes `all`, or names of chapters with commas between. Returns 0, or the exit status.
int branch_read(const char *text, Request *request);

// " branch=NAME" for a floor of a side chapter, and otherwise "". Free it with g_free.
char *branch_label(Chapter chapter);
