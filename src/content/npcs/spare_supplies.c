// Gives a chapter's `spare_supplies` to any of its floors that has none in a slot.
#include "content/define.h"
#include "game/chapter.h"
#include "game/sim/floor/spots.h"

#define SPOT_SALT 30

static bool has_supplies(const FloorPlan *plan) {
    for (int i = 0; i < plan->room_count; i++) {
        if (plan->rooms[i].spot == TILE_SLOT_SUPPLIES && plan->rooms[i].role != ROLE_SHOP) {
            return true;
        }
    }
    return false;
}

static void settle(Game *game) {
    const ThingKind kind = chapter_spawns(game->plan.spec.chapter).spare_supplies;
    if (kind != THING_NONE && !has_supplies(&game->plan)) {
        spots_settle(game, kind, SPOT_SALT);
    }
}

DEFINE_FEATURE(SPARE_SUPPLIES) = {.on_floor_start = settle};
