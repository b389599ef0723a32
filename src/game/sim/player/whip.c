#include "game/sim/player/whip.h"

#include "game/sim/floor/dig.h"
#include "game/sim/player/explorer.h"

#define WHIP_REACH FIXED(27)
#define WIND_UP_REACH FIXED(14)
#define WHIP_STUN_TICKS 8

Box whip_lash(const Player *player) {
    const Body *body = &player->mover.body;
    const bool striking = player->whip_ticks <= WHIP_STRIKE_TICKS;
    const Fixed reach = striking ? WHIP_REACH + FIXED(whip_extra_px(player)) : -WIND_UP_REACH;
    const Fixed tip = body->x + player->mover.facing * reach;
    const Fixed top = body->y - (striking ? FIXED(15) : FIXED(22));
    const Fixed bottom = body->y - (striking ? FIXED(2) : FIXED(8));
    return (Box){int_min(body->x, tip), top, int_max(body->x, tip), bottom};
}

Blow whip_blow(const Game *game, const Player *player) {
    return (Blow){.damage = worn_gives(player, PERK_HEAVY_WHIP) ? 2 : 1,
                  .cause = CAUSE_WHIP,
                  .from_x = player->mover.body.x,
                  .force = FIXED(2),
                  .stun_ticks = WHIP_STUN_TICKS,
                  .ignites = worn_gives(player, PERK_FIERY_WHIP),
                  .player = explorer_number(game, player)};
}

void whip_swing(Game *game, const Player *player) {
    if (!whip_is_out(player)) {
        return;
    }
    const Box lash = whip_lash(player);
    const Box source = body_box(&player->mover.body);
    // Versus deals the blows between players itself.
    const unsigned spared = game->run.mode == RUN_VERSUS ? ALL_PLAYERS : explorer_bit(game, player);
    harm_area_from(game, source, lash, whip_blow(game, player), NULL, spared);
    dig_break_false_walls(game, source, lash);
}
