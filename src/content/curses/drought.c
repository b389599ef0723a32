#include "content/define.h"
#include "game/sim/curse.h"

static ThingKind dry_up(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    (void)game, (void)x, (void)y;
    return slot == TILE_SLOT_HEALING ? THING_NONE : kind;
}

DEFINE_CURSE(DROUGHT) = {
    .text = {.name = "DROUGHT", .entry = "THE TEA URNS AND HIDDEN HEARTS ARE GONE."},
    .rules = {.fill_slot = dry_up},
};
