// The gambler's die is a ware. Buying it throws it, and it then goes back on sale.
#pragma once

#include "content/define.h"

// The faces that pay. The least gives the stake back, and the next doubles it. The best frees the
// dearest ware nearby, or doubles the stake if there is none.
enum { DIE_EVENS = 4, DIE_DOUBLES, DIE_PRIZE };

// Puts one on sale beside its keeper.
void die_set_out(Game *game, Thing *keeper);
