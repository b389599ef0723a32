// The behaviours that gear.def names.
#pragma once

#include "sim/thing_kinds.h"
