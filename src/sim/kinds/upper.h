// The behaviours that upper.def names.
#pragma once

#include "sim/thing_kinds.h"

typedef enum { MOTH_RESTING, MOTH_WAKING, MOTH_FLYING } MothPhase;
typedef enum { HOPPER_SITTING, HOPPER_CROUCHING, HOPPER_LEAPING } HopperPhase;

Think grub_think, moth_think, hopper_think;
