#include "tools/bot/robber.h"

#include "game/gen/catalog.h"
#include "game/sim/things/kind.h"
#include "tools/bot/bookmark.h"
#include "tools/bot/router.h"

#define LEAST_GAP_TILES 4
#define MOST_GAP_TILES 7
#define LEAST_HOLD_TICKS 60
#define MOST_HOLD_TICKS 108
#define FLURRIES 60
#define FLURRY_BEATS 14
#define BEAT_TICKS 10
#define MOST_WARES 16

// What there is to get, by the ids of things.
typedef struct {
    ThingId keeper, wares[MOST_WARES];
    int ware_count;
} Haul;

static bool find_keepers_tile(const FloorPlan *plan, int *x, int *y) {
    for (const Room *room = plan->rooms; room < plan->rooms + plan->room_count; room++) {
        if (room->role == ROLE_SHOP && room->spot == TILE_SLOT_SUPPLIES) {
            *x = room->x * CELL_WIDTH + catalog_head(room).spot_x;
            *y = room->y * CELL_HEIGHT + catalog_head(room).spot_y;
            return true;
        }
    }
    return false;
}

static Haul case_the_shop(const Game *game) {
    Haul haul = {0};
    for (const Thing *thing = game->things.list; thing < game->things.list + game->things.end;
         thing++) {
        if (thing_has(thing, TRAIT_SELLS)) {
            haul.keeper = things_id(&game->things, thing);
        } else if (thing->for_sale && thing_has(thing, TRAIT_COLLECTED) &&
                   !thing_has(thing, TRAIT_FIXED) && haul.ware_count < MOST_WARES) {
            haul.wares[haul.ware_count++] = things_id(&game->things, thing);
        }
    }
    return haul;
}

static void throw_held_bomb(Pilot *pilot, unsigned toward, int hold_ticks) {
    pilot_hold(pilot, 0, BEAT_TICKS);
    pilot_tap(pilot, toward);
    pilot_tap(pilot, PAD_DOWN | PAD_X);
    pilot_tap(pilot, PAD_DOWN | PAD_B);
    pilot_hold(pilot, 0, hold_ticks);
    pilot_tap(pilot, PAD_B);
    pilot_hold(pilot, 0, MOST_HOLD_TICKS + BEAT_TICKS - hold_ticks);
}

static bool finish_him(Pilot *pilot, ThingId keeper) {
    static const uint16_t moves[] = {
        0, PAD_LEFT, PAD_RIGHT, PAD_LEFT | PAD_A, PAD_RIGHT | PAD_A, PAD_A, PAD_B};
    Game *game = &pilot->app.game;
    g_autofree Bookmark *now = g_new(Bookmark, 1);
    bookmark_set(now, pilot);
    Rng luck = game->rng;
    for (int flurry = 0; flurry < FLURRIES; flurry++) {
        for (int beat = 0; beat < FLURRY_BEATS && things_find(&game->things, keeper); beat++) {
            pilot_hold(pilot, moves[rng_range(&luck, 0, COUNT_OF(moves))], BEAT_TICKS);
        }
        if (!things_find(&game->things, keeper) &&
            game->players[0].health == bookmark_health(now)) {
            return true;
        }
        bookmark_return(now, pilot);
    }
    return false;
}

// A ware that has gone from under the player has been taken.
static int take_wares(Pilot *pilot, const Haul *haul) {
    Game *game = &pilot->app.game;
    g_autofree Bookmark *before = g_new(Bookmark, 1);
    int taken = 0;
    pilot_hold(pilot, 0, TICKS_PER_SECOND);
    for (int i = 0; i < haul->ware_count; i++) {
        const Thing *ware = things_find(&game->things, haul->wares[i]);
        if (!ware) {
            continue;
        }
        const int x = tile_containing(ware->body.x);
        const int y = tile_containing(body_middle_y(&ware->body));
        bookmark_set(before, pilot);
        if (router_go_to(pilot, BOT_PERFECT, (Box){x, y, x + 1, y + 1}) == ROUTE_FINISHED &&
            !things_find(&game->things, haul->wares[i])) {
            taken++;
        } else {
            bookmark_return(before, pilot);
        }
    }
    return taken;
}

static int rob_from_here(Pilot *pilot, unsigned toward) {
    Game *game = &pilot->app.game;
    const Haul haul = case_the_shop(game);
    g_autofree Bookmark *start = g_new(Bookmark, 1);
    bookmark_set(start, pilot);
    for (int ticks = MOST_HOLD_TICKS; haul.keeper && ticks >= LEAST_HOLD_TICKS; ticks -= 4) {
        throw_held_bomb(pilot, toward, ticks);
        const Thing *keeper = things_find(&game->things, haul.keeper);
        const bool struck = keeper && 2 * keeper->health < kind_rules(keeper->kind).health;
        if (struck && game->players[0].health == bookmark_health(start) &&
            finish_him(pilot, haul.keeper)) {
            const int taken = take_wares(pilot, &haul);
            if (taken > 0 && router_play_floor(pilot, BOT_PERFECT) == ROUTE_FINISHED) {
                return taken;
            }
        }
        bookmark_return(start, pilot);
    }
    return 0;
}

int robber_rob(Pilot *pilot) {
    int x = 0;
    int y = 0;
    if (!find_keepers_tile(&pilot->app.game.plan, &x, &y)) {
        return 0;
    }
    g_autofree Bookmark *start = g_new(Bookmark, 1);
    bookmark_set(start, pilot);
    for (int gap = -MOST_GAP_TILES; gap <= MOST_GAP_TILES; gap++) {
        const Box stand = {x + gap, y, x + gap + 1, y + 1};
        if (int_abs(gap) < LEAST_GAP_TILES || stand.left < 0 ||
            stand.right > pilot->app.game.plan.width) {
            continue;
        }
        const bool there = router_go_to(pilot, BOT_PERFECT, stand) == ROUTE_FINISHED;
        const int taken = there ? rob_from_here(pilot, gap < 0 ? PAD_RIGHT : PAD_LEFT) : 0;
        if (taken > 0) {
            return taken;
        }
        bookmark_return(start, pilot);
    }
    return 0;
}
