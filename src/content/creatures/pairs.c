// Some rooms are given over to one of their chapter's pairs: two kinds that make a new problem
// together. The room has no more creatures than it would have had.
#include "content/define.h"
#include "engine/hash.h"
#include "game/chapter.h"
#include "game/gen/caves/regions.h"
#include "game/sim/floor/spawn_tables.h"

#define PAIRED_ROOM_PERCENT 25
#define SALT 0x50414952U

static bool suits(const Game *game, ThingKind kind, unsigned where) {
    return (kind_spawns(kind).where & where) && spawn_is_deep_enough(&game->plan, kind);
}

static ThingKind fill_slot(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    const unsigned where = slot == TILE_SLOT_WALKER  ? SPAWN_ON_GROUND
                           : slot == TILE_SLOT_FLYER ? SPAWN_UNDER_ROOF
                                                     : 0;
    // What a floor event or the water has put in a slot stays.
    if (!(kind_traits(kind) & TRAIT_LIVING) || !suits(game, kind, where)) {
        return kind;
    }
    const FloorPlan *plan = &game->plan;
    const int room = plan_room_at(plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    const uint32_t luck = hash_mix(plan->seed ^ SALT, (uint32_t)room);
    if (room == NO_ROOM || plan->number == 1 ||
        (luck % 100 >= PAIRED_ROOM_PERCENT && !is_lair(&plan->rooms[room]))) {
        return kind;
    }
    const ChapterSpawns spawns = chapter_spawns(region_at(plan, x));
    const uint16_t *pair = spawns.pairs[(luck >> 16) % CHAPTER_MAX_PAIRS];
    // If both suit the slot, the left and right halves of each cell have one each.
    const int first = x % CELL_WIDTH < CELL_WIDTH / 2;
    for (int i = 0; i < 2; i++) {
        if (suits(game, pair[first ^ i], where)) {
            return pair[first ^ i];
        }
    }
    return kind;
}

DEFINE_FEATURE(PAIRS) = {.fill_slot = fill_slot};
