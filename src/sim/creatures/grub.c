// The glow grub plods along, and turns at walls and edges.
#include "sim/kinds/upper.h"
#include "sim/senses.h"

#define SPEED FIXED_RATIO(3, 8)

void grub_think(Game *game, Thing *grub) {
    senses_patrol(game, grub, SPEED, true);
}
