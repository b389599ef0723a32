// Three boons stand by each exit of the Abyss, and each player may take one. They are pieces of
// gear that the party lacks: one for getting about, one for fighting, and one for anything else.
#include "content/define.h"
#include "engine/hash.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"

#define FIRST_TILES_AWAY 3
#define TILES_APART 2
#define SALT 0x424F4F4EU
#define BUNDLES 2 // of a supply, which is offered when no gear is left

// A boon's `phase`.
typedef enum { BOON_MOVING, BOON_FIGHTING, BOON_LASTING, BOON_SORTS } BoonSort;

enum { POSE_PLAIN, POSE_CALLING };

typedef struct {
    uint8_t chosen; // a bit for each player who has had one on this floor
} Boons;
FEATURE_STATE(Boons, boons_of, BOONS);

static BoonSort sort_of(ThingKind gear) {
    const unsigned trades = kind_spawns(gear).trades;
    if (trades & (TRADE_ARMS | TRADE_POWDER)) {
        return BOON_FIGHTING;
    }
    return trades & TRADE_OUTFITS ? BOON_MOVING : BOON_LASTING;
}

static ThingKind choose_gift(const Game *game, BoonSort sort) {
    static const ThingKind supplies[BOON_SORTS] = {[BOON_MOVING] = THING_ROPE_COIL,
                                                   [BOON_FIGHTING] = THING_BOMB_BAG,
                                                   [BOON_LASTING] = THING_HEART};
    uint64_t owned = 0;
    for (int i = 0; i < game->run.player_count; i++) {
        owned |= game->players[i].worn.gear;
    }
    ThingKind gift = supplies[sort];
    uint32_t best = 0;
    for (int place = 0; place < worn_count; place++) {
        const uint32_t merit = hash_mix(game->plan.seed ^ SALT, (uint32_t)place);
        if (!(owned >> place & 1) && merit >= best && sort_of(worn_kind_at(place)) == sort) {
            gift = worn_kind_at(place);
            best = merit;
        }
    }
    return gift;
}

// It settles on its gift when it is first seen, so that it is none that was found on the way.
static void think(Game *game, Thing *boon) {
    if (boons_of(game)->chosen == (1U << game->run.player_count) - 1) {
        ai_event(game, boon, EVENT_VANISH);
        things_remove(&game->things, boon);
    } else if (game->arena.exit_shut) {
        boon->pose = POSE_HIDDEN;
    } else {
        boon->pose = boon->phase == BOON_FIGHTING ? POSE_CALLING : POSE_PLAIN;
        if (container_of(boon)->contents == THING_NONE) {
            container_of(boon)->contents = choose_gift(game, boon->phase);
        }
    }
}

static void give(Game *game, const Thing *boon, Player *player) {
    const ThingKind gift = container_of(boon)->contents;
    if (worn_bit(gift)) {
        worn_put_on(player, gift);
    }
    const KindRules rules = kind_rules(gift);
    for (int i = worn_bit(gift) ? 1 : BUNDLES; i > 0 && rules.on_collect; i--) {
        rules.on_collect(game, boon, player);
    }
    boons_of(game)->chosen |= (uint8_t)explorer_bit(game, player);
    ai_event(game, boon, EVENT_CHIME);
}

static bool on_touch(Game *game, Thing *boon, Player *player) {
    const ThingKind gift = container_of(boon)->contents;
    if (gift != THING_NONE && !(boons_of(game)->chosen & explorer_bit(game, player))) {
        explorer_show(player, gift, GLANCE_TICKS);
        if ((player->input & MOVE_UP) && player->mover.mode != MOVER_CLIMBING &&
            !worn_has(player, gift)) {
            give(game, boon, player);
        }
    }
    return true;
}

DEFINE_KIND(BOON) = {
    .text = {.name = "BOON",
             .entry = "THREE WAIT AT EACH EXIT OF THE ABYSS. {UP} TAKES ONE, AND ONLY ONE."},
    .rules = {.size_px = {12, 24},
              .worth = WORTH_VITAL,
              .traits = TRAIT_FIXED | TRAIT_SHOUTS,
              .think = think,
              .on_touch = on_touch},
    .look = {.sprite = SPRITE_ALTAR, .light_px = 44, .holds_up = true},
    .shout = {.words = "TAKE ONE", .pose = POSE_CALLING, .height_px = 42},
};

// They stand on the side of the exit that faces the rest of the floor.
static void set_out(Game *game) {
    const FloorPlan *plan = &game->plan;
    const int way = plan->entrance_x < plan->exit_x ? -1 : 1;
    *boons_of(game) = (Boons){0};
    for (int sort = 0; sort < BOON_SORTS && game->run.mode == RUN_ABYSS; sort++) {
        const int x = plan->exit_x + way * (FIRST_TILES_AWAY + sort * TILES_APART);
        Thing boon = thing_made(THING_BOON, tile_middle(x), tile_start(plan->exit_y + 1));
        boon.phase = (uint8_t)sort;
        store_put(&game->store, &boon); // the exit is never in sight of the entrance
    }
}

DEFINE_FEATURE(BOONS) = {.on_floor_start = set_out};
