#include "game/sim/floor/spots.h"

#include "engine/hash.h"
#include "game/gen/catalog.h"
#include "game/sim/things/wake.h"

void spots_put(Game *game, ThingKind kind, int x, int y) {
    const Thing thing = thing_made(kind, tile_middle(x), tile_start(y + 1));
    if (wake_has_tile(game, x, y)) {
        wake_drop(game, kind, thing.body.x, thing.body.y);
    } else {
        store_put(&game->store, &thing);
    }
}

static bool is_vacant(const Game *game, int index) {
    const Room *room = &game->plan.rooms[index];
    return room->template != 0 && room->spot == TILE_AIR && room->steps > 0 &&
           index != game->plan.exit_room && !(game->spots_taken[index / 64] >> index % 64 & 1);
}

void spots_settle(Game *game, ThingKind kind, uint32_t salt) {
    const FloorPlan *plan = &game->plan;
    if (plan->spec.builder >= BUILDER_TUTORIAL) {
        return;
    }
    const uint32_t seed = hash_mix(plan->seed, salt);
    int best = NO_ROOM;
    uint32_t best_merit = 0;
    for (int i = 0; i < plan->room_count; i++) {
        const uint32_t off_path = !plan->rooms[i].on_path;
        const uint32_t merit = hash_mix(seed, (uint32_t)i) >> 1 | off_path << 31;
        if (is_vacant(game, i) && merit >= best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    if (best == NO_ROOM) {
        return;
    }
    const Room *room = &plan->rooms[best];
    const TemplateHead head = catalog_head(room);
    game->spots_taken[best / 64] |= 1ULL << best % 64;
    spots_put(game, kind, room->x * CELL_WIDTH + head.spot_x, room->y * CELL_HEIGHT + head.spot_y);
}
