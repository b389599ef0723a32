#include "content/define.h"
#include "engine/hash.h"
#include "game/sim/curse.h"
#include "game/sim/floor/spawn_tables.h"

#define LOOSE_PERCENT 60
#define TREASURE_PERCENT 25
#define SALT 0x5645524DU

// Rooms with no heat, such as shops and checkpoints, stay quiet.
static ThingKind infest(const Game *game, TileKind slot, int x, int y, ThingKind kind) {
    const int room = plan_room_at(&game->plan, x / CELL_WIDTH, y / CELL_HEIGHT);
    const uint32_t luck = hash_place(game->plan.seed ^ SALT, x, y);
    const unsigned percent = slot == TILE_SLOT_LOOSE      ? LOOSE_PERCENT
                             : slot == TILE_SLOT_TREASURE ? TREASURE_PERCENT
                                                          : 0;
    if (room == NO_ROOM || game->plan.rooms[room].heat == 0 || (luck >> 20) % 100 >= percent) {
        return kind;
    }
    return spawn_draw(game, SPAWN_ON_GROUND, luck);
}

DEFINE_CURSE(VERMIN) = {
    .text = {.name = "VERMIN", .entry = "CREATURES LURK WHERE POTS, STONES AND GOLD LAY."},
    .rules = {.fill_slot = infest},
};
