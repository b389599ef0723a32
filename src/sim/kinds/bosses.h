// The behaviours that bosses.def names.
#pragma once

#include "sim/thing_kinds.h"
