// The trowel lays a stone block in the next tile, which then behaves as any other does.
#include "content/npcs/shop.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define TROWEL_USES 5
#define USE_TICKS 30

// One block would be the end of a keeper, and of a third of a boss.
static bool is_forbidden(const Game *game, int x, int y) {
    return game->plan.spec.builder == BUILDER_ARENA || shop_has_tile(&game->plan, x, y) ||
           tile_is_doorway(tilemap_at(&game->terrain.map, x, y));
}

// Nothing may be walled in but one stone, which is noted.
static bool is_clear(Game *game, Box box, Thing **stone) {
    for (int i = 0; i < game->run.player_count; i++) {
        if (box_overlaps(box, body_box(&game->players[i].mover.body))) {
            return false;
        }
    }
    EACH_THING_IN (thing, &game->things, box) {
        if (thing->holder ||
            (thing_has(thing, TRAIT_FIXED) && !thing_has(thing, TRAIT_COLLECTED))) {
            continue;
        }
        if (thing->kind != THING_ROCK || *stone) {
            return false;
        }
        *stone = thing;
    }
    return body_fits(box, &game->terrain);
}

static bool trowel_on_use(Game *game, Thing *trowel, Player *player) {
    const Mover *mover = &player->mover;
    const Box own = body_box(&mover->body);
    const int x = mover->facing > 0 ? tile_containing(own.right - FIXED_EPSILON) + 1
                                    : tile_containing(own.left) - 1;
    const int y = tile_containing(own.bottom - FIXED_EPSILON);
    Thing *stone = NULL;
    const bool possible = mover->body.grounded && game->terrain.lift_count < MAX_LIFTS &&
                          !is_forbidden(game, x, y) && is_clear(game, tile_box(x, y), &stone);
    Thing *block =
        possible ? things_add(&game->things, THING_STONE_BLOCK, tile_middle(x), tile_start(y + 1))
                 : NULL;
    if (!block) {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
        return true;
    }
    chain_blame(block, trowel->holder);
    ai_event(game, block, EVENT_THUD);
    player->tool_ticks = USE_TICKS;
    if (stone) {
        things_remove(&game->things, stone);
    } else if (++trowel->phase == TROWEL_USES) {
        harm_destroy(game, trowel);
    }
    return true;
}

// `phase` counts the blocks that have worn it.
DEFINE_KIND(TROWEL) = {
    .text =
        {.name = "TROWEL",
         .entry =
             "LAYS FIVE BLOCKS, BUT NONE IN A SHOP OR A LAIR. ONE LAID ON A LOOSE STONE IS FREE."},
    .rules = {.size_px = {10, 10}, .worth = 5000, .traits = TRAIT_CARRIED, .on_use = trowel_on_use},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_OUTFITS | TRADE_ARMS},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 5},
};
