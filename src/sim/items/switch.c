#include "sim/kinds/basics.h"

void switch_think(Game *game, Thing *lever) {
    (void)game;
    lever->pose = lever->phase;
}
