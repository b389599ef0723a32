#include "sim/game.h"

void chart_begin(Game *game) {
    (void)game;
}

void chart_step(Game *game) {
    (void)game;
}
