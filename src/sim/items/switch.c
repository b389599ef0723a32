// A lever is drawn thrown once `touch_collect` has set its `phase`.
#include "sim/kinds/basics.h"

void switch_think(Game *game, Thing *lever) {
    (void)game;
    lever->pose = lever->phase;
}
