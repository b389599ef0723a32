// Every rope near the wearer is a trap for creatures.
#include "content/items/victims.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/ai_senses.h"
#include "game/sim/things/climbable.h"

#define PERIOD_TICKS 4
#define STUCK_TICKS 150

// The rope is the first link of a chain, and what it catches is the second.
static void catch_creatures(Game *game, const Thing *rope, Blame wearer) {
    EACH_THING_IN (thing, &game->things, box_grown(climbable_box(rope), -FIXED(4), 0)) {
        if (victim_stun(game, thing, STUCK_TICKS, blame_next(wearer))) {
            ai_event(game, thing, EVENT_SNAP);
        }
    }
}

static void lime_ropes(Game *game, Player *player) {
    if (game->floor_ticks % PERIOD_TICKS != 1) {
        return;
    }
    for (int i = 0; i < game->things.end; i++) {
        const Thing *rope = &game->things.list[i];
        if (rope->kind == THING_ROPE && rope->phase > 0) {
            catch_creatures(game, rope, explorer_number(game, player));
        }
    }
}

DEFINE_KIND(BIRDLIME) = {
    .text = {.name = "BIRDLIME",
             .entry = "A CREATURE THAT BRUSHES A ROPE IS STUNNED. IF IT WAS FLYING, IT FALLS."},
    .rules = {.size_px = {10, 10}, .worth = 3000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 3, .trades = TRADE_OUTFITS},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 5},
};

DEFINE_WORN(BIRDLIME) = {.kind = THING_BIRDLIME, .on_tick = lime_ropes};
