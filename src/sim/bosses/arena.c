#include "sim/game.h"

void arena_begin(Game *game) {
    (void)game;
}

void arena_step(Game *game) {
    (void)game;
}
