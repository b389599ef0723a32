#include "content/define.h"
#include "game/sim/player/explorer.h"

#define REKINDLED_HEALTH 3

// After what no health could have survived, they are sent back to the last checkpoint.
static bool go_out_instead(Game *game, Player *player, const Blow *blow) {
    worn_take_off(player, THING_SPARE_CANDLE);
    player->health = REKINDLED_HEALTH;
    player->shield_ticks = 2 * SHIELD_TICKS;
    player->burn_ticks = 0;
    if (blow->damage == DAMAGE_DEADLY) {
        player->warp_x = game->checkpoint_x ? game->checkpoint_x : game->plan.entrance_x;
        player->warp_y = game->checkpoint_x ? game->checkpoint_y : game->plan.entrance_y;
    }
    explorer_show(player, THING_SPARE_CANDLE, READING_TICKS);
    explorer_event(game, player, EVENT_REVIVE);
    return true;
}

DEFINE_KIND(SPARE_CANDLE) = {
    .text = {.name = "SPARE CANDLE", .entry = "IT GOES OUT INSTEAD OF YOU, ONCE."},
    .rules = {.size_px = {10, 10}, .worth = 16000, .traits = WORN},
    .spawns = {.where = GEAR, .weight = 2, .trades = TRADE_CURES},
    .look = {.sprite = SPRITE_WORN, .frame = 17},
};

DEFINE_WORN(SPARE_CANDLE) = {.kind = THING_SPARE_CANDLE, .on_death = go_out_instead};
