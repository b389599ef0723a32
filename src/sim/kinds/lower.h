// The behaviours that lower.def names.
#pragma once

#include "sim/thing_kinds.h"
