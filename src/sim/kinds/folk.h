// The behaviours that folk.def names.
#pragma once

#include "sim/thing_kinds.h"
