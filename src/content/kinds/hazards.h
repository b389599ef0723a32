// The traps that other code sets off.
#pragma once

#include "content/define.h"
#include "content/traps/boulder.h"
#include "content/traps/crumble.h"
#include "content/traps/rockfall.h"
