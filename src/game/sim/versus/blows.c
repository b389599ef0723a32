#include "game/sim/versus/blows.h"

#include "game/sim/player/explorer.h"
#include "game/sim/player/touch.h"
#include "game/sim/player/whip.h"
#include "game/sim/things/reach.h"

#define STOMP_STUN_TICKS 20
#define KNOCK FIXED(3)

static bool stomps(const Player *player, const Player *rival) {
    return touch_comes_down_on(player, &rival->mover.body) && player->stun_ticks == 0 &&
           !player->carrier && box_overlaps(body_box(&player->mover.body), harm_player_box(rival));
}

static bool lashes(const Game *game, const Player *player, const Player *rival) {
    if (!whip_is_out(player)) {
        return false;
    }
    const Box lash = whip_lash(player);
    const Box target = harm_player_box(rival);
    return box_overlaps(lash, target) &&
           reach_is_clear(&game->terrain, body_box(&player->mover.body), box_clipped(target, lash));
}

// Blows that land together count as the hardest of them, and knock from their middle.
typedef struct {
    Blow hardest;
    Fixed sum_of_x;
    int count;
} Beating;

static void add_blow(Beating *beating, Blow blow) {
    if (blow.damage + blow.ignites > beating->hardest.damage + beating->hardest.ignites) {
        beating->hardest = blow;
    }
    beating->sum_of_x += blow.from_x;
    beating->count++;
}

void blows_exchange(Game *game) {
    Beating beatings[MAX_PLAYERS] = {0};
    unsigned bouncers = 0;
    const int count = game->run.player_count;
    for (int seat = 0; seat < count; seat++) {
        const Player *player = &game->players[seat];
        if (player->status != PLAYER_ALIVE ||
            (!whip_is_out(player) && player->mover.body.grounded)) {
            continue;
        }
        for (int other = 0; other < count; other++) {
            const Player *rival = &game->players[other];
            if (rival->status != PLAYER_ALIVE || !versus_are_rivals(&game->versus, seat, other)) {
                continue;
            }
            if (stomps(player, rival)) {
                bouncers |= 1U << seat;
                add_blow(&beatings[other], (Blow){.damage = 1,
                                                  .cause = CAUSE_STOMP,
                                                  .from_x = player->mover.body.x,
                                                  .stun_ticks = STOMP_STUN_TICKS,
                                                  .player = explorer_number(game, player)});
            } else if (lashes(game, player, rival)) {
                add_blow(&beatings[other], whip_blow(game, player));
            }
        }
    }
    for (int seat = 0; seat < count; seat++) {
        Player *player = &game->players[seat];
        if (bouncers >> seat & 1) {
            mover_bounce(&player->mover);
            explorer_event(game, player, EVENT_STOMP);
        }
        if (beatings[seat].count > 0) {
            Blow blow = beatings[seat].hardest;
            blow.from_x = beatings[seat].sum_of_x / beatings[seat].count;
            blow.force = blow.cause == CAUSE_WHIP ? KNOCK : 0;
            harm_player(game, player, blow);
        }
    }
}
