// The purse takes a bite or a shot in its wearer's place, and loses half of their gold.
#include "content/items/opt_in.h"
#include "game/sim/things/wake.h"
#include "game/sim/things/wares.h"

#define MOST_DAMAGE 4
// They are worth less than half a heart's price, so fetching them never pays for the next wound.
#define SPILT_INGOTS 3
#define SPILT_TICKS 30 // before they can be picked up

static void pay_for_wound(Game *game, Player *player, Blow *blow) {
    if (blow->pierces || blow->damage > MOST_DAMAGE ||
        player->gold < ware_price(game, THING_HEART)) {
        return;
    }
    blow->damage = 0;
    player->gold /= 2;
    player->shield_ticks = SHIELD_TICKS;
    const Body *body = &player->mover.body;
    events_add(&game->events, EVENT_CLANK, THING_MISERS_PURSE, body->x, body_middle_y(body));
    for (int i = 0; i < SPILT_INGOTS; i++) {
        Thing *ingot = wake_drop(game, THING_GOLD, body->x, body->y);
        if (ingot) {
            thing_launch(ingot, (i - SPILT_INGOTS / 2) * FIXED_RATIO(3, 2), -FIXED(4));
            ingot->flash_ticks = SPILT_TICKS;
        }
    }
}

DEFINE_KIND(MISERS_PURSE) = {
    .text = {.name = "MISER'S PURSE",
             .entry =
                 "WHILE YOU ARE RICH, A BITE TAKES HALF YOUR GOLD AND NO HEART. {UP} TO WEAR."},
    .rules = {.size_px = {10, 10}, .worth = 7000, .traits = WORN, .on_touch = opt_in_on_touch},
    .spawns = {.where = GEAR, .weight = 2, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_TRINKETS, .frame = 0},
};

DEFINE_WORN(MISERS_PURSE) = {.kind = THING_MISERS_PURSE, .on_wound = pay_for_wound};
