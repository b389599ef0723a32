#include "sim/game.h"

void omen_choose(Game *game) {
    (void)game;
}

void omen_step(Game *game) {
    (void)game;
}

ThingKind omen_slot_kind(const Game *game, TileKind slot, uint32_t luck, ThingKind kind) {
    (void)game, (void)slot, (void)luck;
    return kind;
}
