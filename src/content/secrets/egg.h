// The owls' egg lies on the hidden floor, and is the key to the chapter that names it as its
// `door_key`. Its `phase` counts its cracks, so they come along from floor to floor and are saved.
#pragma once

#include "content/define.h"

#define EGG_FATAL_CRACKS 3 // one mends on each new floor
#define EGG_HEALING 4      // for each player as it hatches, less one for each crack
