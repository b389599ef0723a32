// Whips and stomps between rivals. They are all found once everyone has moved, and only then dealt,
// so two who strike on the same tick are both hurt, whatever their seats.
#pragma once

#include "game/sim/game.h"

void blows_exchange(Game *game);
