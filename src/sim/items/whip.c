#include "sim/items/whip.h"

#include "sim/dig.h"
#include "sim/explorer.h"

#define WHIP_REACH FIXED(27)
#define WHIP_SLACK_TICKS 3 // the last few, in which the lash does nothing
#define WHIP_STUN_TICKS 8

void whip_swing(Game *game, const Player *player) {
    if (player->whip_ticks <= WHIP_SLACK_TICKS) {
        return;
    }
    const Body *body = &player->mover.body;
    const bool striking = player->whip_ticks <= WHIP_STRIKE_TICKS;
    const Fixed reach = WHIP_REACH + FIXED(whip_extra_px(player));
    const Fixed tip = body->x + player->mover.facing * (striking ? reach : -FIXED(14));
    const Box lash = {int_min(body->x, tip), body->y - FIXED(striking ? 15 : 22),
                      int_max(body->x, tip), body->y - FIXED(striking ? 2 : 8)};
    const Blow blow = {.damage = 1,
                       .cause = CAUSE_WHIP,
                       .from_x = body->x,
                       .force = FIXED(2),
                       .stun_ticks = WHIP_STUN_TICKS,
                       .ignites = worn_has(player, THING_EMBER_LASH),
                       .player = (uint8_t)(explorer_index(game, player) + 1)};
    harm_area(game, lash, blow, NULL, 1U << explorer_index(game, player));
    dig_break_false_walls(game, lash);
}
