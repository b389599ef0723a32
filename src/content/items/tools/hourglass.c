// The hourglass spends the floor's time to put the creatures and traps in sight to sleep.
#include "content/items/victims.h"
#include "game/sim/player/explorer.h"
#include "game/sim/things/trap.h"

#define COST_TICKS (25 * TICKS_PER_SECOND)
#define SPARED_TICKS (10 * TICKS_PER_SECOND) // it never brings the pursuer without a toll
#define SLEEP_TICKS 240

// One that is already going off is left to finish.
static bool is_waiting_trap(const Thing *thing) {
    const bool has_cycle =
        kind_rules(thing->kind).on_blow == trap_on_blow || thing->kind == THING_DROP_NET;
    return thing->kind == THING_DART_TRAP || (has_cycle && thing->phase == AI_IDLE);
}

static bool turn_over(Game *game, Thing *glass, Player *player) {
    if (game->clock.ticks_left <= COST_TICKS + SPARED_TICKS) {
        explorer_event(game, player, EVENT_EMPTY_HANDED);
        return true;
    }
    game->clock.ticks_left -= COST_TICKS;
    glass->timer = player->tool_ticks = SLEEP_TICKS;
    explorer_event(game, player, EVENT_TOLL);
    const Box sight = box_grown(body_box(&player->mover.body), SIGHT_X, SIGHT_Y);
    EACH_THING_IN (thing, &game->things, sight) {
        if (is_waiting_trap(thing)) {
            thing->stun_ticks = SLEEP_TICKS;
            ai_event(game, thing, EVENT_CHIME); // since a trap has no pose for sleep
        } else {
            victim_stun(game, thing, SLEEP_TICKS, glass->holder);
        }
    }
    return true;
}

static void hourglass_think(Game *game, Thing *glass) {
    if (count_down(&glass->timer)) {
        ai_event(game, glass, EVENT_CHIME);
    }
    glass->pose = glass->timer > 0;
}

// Its sand runs with `timer`, for as long as the sleep.
DEFINE_KIND(HOURGLASS) = {
    .text = {.name = "SANDMAN'S GLASS",
             .entry = "CREATURES AND SET TRAPS IN SIGHT SLEEP FOR 4 SECONDS. THE CLOCK LOSES 25."},
    .rules = {.size_px = {10, 10},
              .worth = 8000,
              .traits = TRAIT_CARRIED,
              .think = hourglass_think,
              .on_use = turn_over},
    .spawns = {.where = GEAR, .weight = 2, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_UTENSILS, .frame = 12, .poses = {1, 1}},
};
