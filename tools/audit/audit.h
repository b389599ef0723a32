// Checks a finished floor against everything that the generator promises.
#pragma once

#include "tools/audit/whole_floor.h"

// Returns NULL, or what is wrong, to be freed with g_free.
char *audit_floor(const WholeFloor *floor);
