#include "game/sim/player/whip.h"

#include "game/sim/floor/dig.h"
#include "game/sim/player/explorer.h"

#define WHIP_REACH FIXED(27)
#define WIND_UP_REACH FIXED(14)
#define WHIP_STUN_TICKS 8

// From the player's middle: back over their head in the wind-up, and then out ahead.
static Box lash_of(const Player *player) {
    const Body *body = &player->mover.body;
    const bool striking = player->whip_ticks <= WHIP_STRIKE_TICKS;
    const Fixed reach = striking ? WHIP_REACH + FIXED(whip_extra_px(player)) : -WIND_UP_REACH;
    const Fixed tip = body->x + player->mover.facing * reach;
    const Fixed top = body->y - (striking ? FIXED(15) : FIXED(22));
    const Fixed bottom = body->y - (striking ? FIXED(2) : FIXED(8));
    return (Box){int_min(body->x, tip), top, int_max(body->x, tip), bottom};
}

void whip_swing(Game *game, const Player *player) {
    if (player->whip_ticks <= WHIP_SLACK_TICKS) {
        return;
    }
    const Box lash = lash_of(player);
    const Blow blow = {.damage = worn_gives(player, PERK_HEAVY_WHIP) ? 2 : 1,
                       .cause = CAUSE_WHIP,
                       .from_x = player->mover.body.x,
                       .force = FIXED(2),
                       .stun_ticks = WHIP_STUN_TICKS,
                       .ignites = worn_gives(player, PERK_FIERY_WHIP),
                       .player = explorer_number(game, player)};
    const Box source = body_box(&player->mover.body);
    harm_area_from(game, source, lash, blow, NULL, explorer_bit(game, player));
    dig_break_false_walls(game, source, lash);
}
