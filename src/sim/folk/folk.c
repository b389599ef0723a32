#include "sim/game.h"

void folk_begin(Game *game) {
    (void)game;
}

void folk_step(Game *game) {
    (void)game;
}

ThingKind folk_slot_kind(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    (void)game, (void)slot, (void)x, (void)y;
    return kind;
}

void folk_slot_woken(Game *game, Thing *thing, TileKind slot) {
    (void)game, (void)thing, (void)slot;
}
