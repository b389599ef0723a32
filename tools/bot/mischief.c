#include "tools/bot/mischief.h"

#include "game/sim/reactions/chain.h"
#include "game/sim/things/ai_senses.h"
#include "tools/bot/bookmark.h"
#include "tools/bot/router.h"

#define TRY_EVERY_TICKS 12
#define SETTLE_TICKS 8
#define VIEW_X (11 * TILE_SIZE) // of a player who is alone
#define PUSH_TICKS 100
#define WATCH_TICKS 330

typedef enum { THROW_BOMB, LOB_BOMB, THROW_THING, LOB_THING, PUSH, TRICK_COUNT } Trick;

// Returns false if there was nothing to do it with.
static bool play_trick(Pilot *pilot, Trick trick, unsigned way) {
    const Game *game = &pilot->app.game;
    const unsigned aim = trick == LOB_BOMB || trick == LOB_THING ? PAD_UP : 0;
    // Any earlier chain has to be over, so that the two are not taken for one.
    const int since_last = (int)(game->floor_ticks - game->chain.last_tick);
    pilot_hold(pilot, 0, int_max(SETTLE_TICKS, game->chain.links ? BLAME_TICKS - since_last : 0));
    pilot_tap(pilot, way);
    if (trick == PUSH) {
        pilot_hold(pilot, way, PUSH_TICKS);
        return game->terrain.lift_count > 0;
    }
    if (trick == THROW_BOMB || trick == LOB_BOMB) {
        pilot_tap(pilot, PAD_X | aim);
        return true;
    }
    pilot_tap(pilot, PAD_DOWN | PAD_B);
    const bool holding = game->players[0].held != 0;
    pilot_tap(pilot, PAD_B | aim);
    return holding;
}

static bool is_wanted(const Chain *chain, ThingKind wanted) {
    bool found = false;
    for (int i = 0; i < CHAIN_NOTABLE_LINKS; i++) {
        if (chain->kinds[i] == THING_NONE || chain->kinds[i] == CHAIN_MIXED_KINDS) {
            return false;
        }
        found |= chain->kinds[i] == wanted;
    }
    return found;
}

// Returns true if a chain grows long enough to show its count, and does so in the player's sight.
static bool watch(Pilot *pilot) {
    const Game *game = &pilot->app.game;
    const Body *body = &game->players[0].mover.body;
    bool seen = false;
    for (int tick = 0; tick < WATCH_TICKS; tick++) {
        pilot_hold(pilot, 0, 1);
        for (const Event *event = game->events.list; event < game->events.list + game->events.count;
             event++) {
            seen |= event->kind == EVENT_CHAIN && int_abs(FIXED(event->x_px) - body->x) <= VIEW_X &&
                    int_abs(FIXED(event->y_px) - body->y) <= SIGHT_Y;
        }
    }
    return seen;
}

static bool sets_off_chain(Pilot *pilot, Bookmark *now, ThingKind wanted) {
    const Game *game = &pilot->app.game;
    bookmark_set(now, pilot);
    for (int i = 0; i < 2 * TRICK_COUNT; i++) {
        if (play_trick(pilot, (Trick)(i / 2), i % 2 ? PAD_LEFT : PAD_RIGHT) && watch(pilot) &&
            is_wanted(&game->chain, wanted) && game->players[0].status == PLAYER_ALIVE) {
            return true;
        }
        bookmark_return(now, pilot);
    }
    return false;
}

Pilot *mischief_find_chain(RunSetup run, ThingKind wanted) {
    g_autoptr(Pilot) scout = pilot_new(1);
    pilot_start_custom(scout, run);
    router_reach_exit(scout, BOT_PERFECT);

    g_autoptr(Pilot) pilot = pilot_new(1);
    g_autofree Bookmark *now = g_new(Bookmark, 1);
    pilot_start_custom(pilot, run);
    const Game *game = &pilot->app.game;
    for (guint tick = pilot->buttons->len; tick < scout->buttons->len; tick++) {
        if (tick % TRY_EVERY_TICKS == 0 && game->players[0].mover.body.grounded &&
            sets_off_chain(pilot, now, wanted)) {
            return g_steal_pointer(&pilot);
        }
        pilot_hold(pilot, g_array_index(scout->buttons, Presses, tick), 1);
    }
    return NULL;
}
