// The sack keeps one creature or lit bomb, for as long as its holder likes, and from floor to
// floor.
#include "content/items/victims.h"
#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/ai_senses.h"

#define USE_TICKS 20
#define REACH FIXED(14)
#define MOUTH_PX 14 // each way
#define DAZED_TICKS 60
#define LEAST_FUSE_TICKS 30

static bool can_be_bagged(const Thing *thing, const Player *player) {
    if (thing->kind == THING_BOMB) {
        return !thing->holder;
    }
    const bool fits =
        2 * thing->body.half_width_px <= MOUTH_PX && thing->body.height_px <= MOUTH_PX;
    const bool unaware = thing->stun_ticks > 0 || thing->facing == player->mover.facing;
    // What lives can be jumped off, so to bag it in mid-air would be a way to fly.
    return fits && unaware && thing->pose != POSE_HIDDEN && victim_is_lesser(thing) &&
           !mover_is_airborne(&player->mover);
}

static bool bag(Game *game, Thing *sack, const Player *player) {
    const Body *body = &player->mover.body;
    Box reach = body_box(body);
    reach.left -= player->mover.facing < 0 ? REACH : 0;
    reach.right += player->mover.facing > 0 ? REACH : 0;
    EACH_THING_IN (thing, &game->things, reach) {
        if (can_be_bagged(thing, player) && ai_clear_line(game, body, &thing->body)) {
            container_of(sack)->contents = thing->kind;
            sack->phase = thing->timer;
            ai_event(game, thing, EVENT_SNAP);
            things_remove(&game->things, thing);
            return true;
        }
    }
    return false;
}

static bool fling(Game *game, Thing *sack, Player *player) {
    Thing *thing = ai_spawn(game, sack, container_of(sack)->contents, player->mover.body.y);
    if (!thing) {
        return false;
    }
    container_of(sack)->contents = THING_NONE;
    thing->facing = player->mover.facing;
    if (thing->kind == THING_BOMB) {
        thing->timer = (uint8_t)int_max(sack->phase, LEAST_FUSE_TICKS);
    } else {
        thing->stun_ticks = DAZED_TICKS;
    }
    hands_throw(game, player, thing, player->input);
    return true;
}

static bool sack_on_use(Game *game, Thing *sack, Player *player) {
    const bool full = container_of(sack)->contents != THING_NONE;
    if (!(full ? fling(game, sack, player) : bag(game, sack, player))) {
        explorer_event(game, player, EVENT_WHOOSH);
    }
    player->tool_ticks = USE_TICKS;
    return true;
}

static void sack_think(Game *game, Thing *sack) {
    (void)game;
    sack->pose = container_of(sack)->contents != THING_NONE;
}

// A slot packs any container with supplies.
static void start_empty(Game *game, Thing *sack) {
    (void)game;
    container_of(sack)->contents = THING_NONE;
}

// `phase` is the fuse left on a bomb inside.
DEFINE_KIND(SACK) = {
    .text =
        {.name = "POACHER'S SACK",
         .entry =
             "BAGS A LIT BOMB, OR A CREATURE THAT IS STUNNED OR LOOKING AWAY. FLING IT OUT LATER."},
    .rules = {.size_px = {10, 10},
              .worth = 4500,
              .traits = TRAIT_CARRIED | TRAIT_CONTAINER,
              .think = sack_think,
              .on_use = sack_on_use,
              .on_spawn = start_empty},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_ARMS | TRADE_OUTFITS},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 3, .poses = {1, 1}},
};
