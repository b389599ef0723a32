#include "game/sim/versus/idol.h"

#include "game/sim/player/explorer.h"
#include "game/sim/player/hands.h"
#include "game/sim/things/kind.h"
#include "game/sim/versus/versus.h"

#define GOAL_TICKS_OF_ALL_SIDES (24 * TICKS_PER_SECOND)
#define GOAL_RUNS_DOWN_TICKS (8 * TICKS_PER_SECOND)
#define LOST_TICKS (8 * TICKS_PER_SECOND) // untouched for this long, it goes back to the middle
#define DROP_SPEED FIXED_RATIO(5, 2)

int idol_goal_ticks(const Game *game) {
    int sides = 0;
    for (int seat = 0; seat < game->run.player_count; seat++) {
        sides += versus_side_of(&game->versus, seat) == seat;
    }
    const int late =
        int_clamp((int)game->floor_ticks - VERSUS_SUDDEN_DEATH_TICKS, 0, GOAL_RUNS_DOWN_TICKS);
    return 1 + GOAL_TICKS_OF_ALL_SIDES / int_max(sides, 1) * (GOAL_RUNS_DOWN_TICKS - late) /
                   GOAL_RUNS_DOWN_TICKS;
}

static void put_in_middle(Game *game, Thing *old) {
    if (old) {
        things_remove(&game->things, old);
    }
    const Thing *idol = things_add(&game->things, kind_for(JOB_IDOL), tile_start(VERSUS_HALF_WIDTH),
                                   tile_start(game->versus.round.map.idol_row + 1));
    game->versus.round.idol = idol ? things_id(&game->things, idol) : 0;
    game->versus.round.idol_loose_ticks = 0;
}

static bool may_take(const Game *game, const Player *player, const Thing *idol) {
    const bool threw_it = idol->grace_ticks > 0 && idol->thrower == explorer_number(game, player);
    return player->status == PLAYER_ALIVE && player->stun_ticks == 0 && player->shield_ticks == 0 &&
           !player->held && !threw_it && box_overlaps(hands_reach(player), body_box(&idol->body));
}

// It goes to the nearest of those who touch it, and in a tie to nobody.
static void offer(Game *game, Thing *idol) {
    Player *taker = NULL;
    Fixed least = INT32_MAX;
    for (int seat = 0; seat < game->run.player_count; seat++) {
        Player *player = &game->players[seat];
        const Fixed distance = int_abs(player->mover.body.x - idol->body.x);
        if (distance <= least && may_take(game, player, idol)) {
            taker = distance < least ? player : NULL;
            least = distance;
        }
    }
    if (taker) {
        hands_catch(game, taker, idol);
        explorer_event(game, taker, EVENT_IDOL_TAKEN);
    }
}

static int leader_past_goal(const Game *game) {
    int leader = NO_SIDE;
    int most = idol_goal_ticks(game) - 1;
    for (int side = 0; side < game->run.player_count; side++) {
        const int held = game->versus.round.held_ticks[side];
        if (held >= most) {
            leader = held > most ? side : NO_SIDE;
            most = held;
        }
    }
    return leader;
}

int idol_step(Game *game) {
    Versus *versus = &game->versus;
    Thing *idol = things_find(&game->things, versus->round.idol);
    if (!idol || versus->round.idol_loose_ticks >= LOST_TICKS) {
        put_in_middle(game, idol);
    } else if (!idol->holder) {
        versus->round.idol_loose_ticks++;
        offer(game, idol);
    } else if (game->players[idol->holder - 1].stun_ticks > 0) {
        hands_let_go(game, &game->players[idol->holder - 1], 0, -DROP_SPEED);
    } else {
        versus->round.idol_loose_ticks = 0;
        versus->round.held_ticks[versus_side_of(versus, idol->holder - 1)]++;
    }
    return leader_past_goal(game);
}
