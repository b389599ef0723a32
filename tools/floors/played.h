// A floor as play leaves it, when the player attacks nothing.
#pragma once

#include "tools/audit/whole_floor.h"

// A bot that never whips goes through the floor with creatures on, and health to spare. Every block
// is then put in as rock, where it started. The caller frees the result.
WholeFloor *played_floor_make(uint32_t run_seed, FloorId floor);
