// The SPRITE_ names, which tools/sprites generates from assets/sprites/.
#pragma once

#include "sprites.h"
