#include "tools/bot/router.h"

#include "tools/audit/quest.h"
#include "tools/audit/whole_floor.h"

#define WAIT_STEP_TICKS 15
#define LONGEST_WAIT_TICKS 900
#define SETTLE_TICKS 8

typedef struct {
    Pilot *pilot;
    Pilot *saved;
    guint saved_length;
    Quest quest;
    Place place;
    int distance, macro; // from `place`
} Router;

static const Player *player_of(const Router *router) {
    return &router->pilot->app.game.players[0];
}

// Finds where the player is resting, and the way on from there.
static bool locate(Router *router) {
    const Prover *prover = router->quest.prover;
    if (!place_of(&player_of(router)->mover, prover_terrain(prover), &router->place)) {
        return false;
    }
    router->distance = prover_distance(prover, router->place, &router->macro);
    return router->distance >= 0;
}

// Taps, a pixel at a time, to the very spot that the place's macros were proven from.
static void line_up(Router *router) {
    const Mover *mover = &player_of(router)->mover;
    Mover start;
    place_start(router->place, prover_terrain(router->quest.prover), &start);
    for (int taps = 0; taps < TILE_PX; taps++) {
        const Fixed dx = start.body.x - mover->body.x;
        const Fixed dy = mover->mode == MOVER_CLIMBING ? start.body.y - mover->body.y : 0;
        if (dx == 0 && dy == 0) {
            return;
        }
        const unsigned across = dx < 0 ? PAD_LEFT : PAD_RIGHT;
        const unsigned along = dy < 0 ? PAD_UP : PAD_DOWN;
        pilot_tap(router->pilot, dx ? across : along);
        for (int tick = 0; tick < SETTLE_TICKS && mover->body.vx != 0; tick++) {
            pilot_hold(router->pilot, 0, 1);
        }
        pilot_hold(router->pilot, 0, mover->mode == MOVER_SWIMMING ? SETTLE_TICKS : 0);
    }
}

// The proof leaves decks out, because a player who lands on one can drop through it.
static bool leave_deck(Router *router) {
    const Body *body = &player_of(router)->mover.body;

    Body probe = *body;
    if (!body->grounded || body_shift_y(&probe, prover_terrain(router->quest.prover), 0)) {
        return false;
    }
    pilot_hold(router->pilot, PAD_DOWN, 1);
    pilot_hold(router->pilot, PAD_DOWN | PAD_A, 1);
    return true;
}

// Plays a macro, after lining up and waiting unless `wait` is negative. Keeps
// the result if the player is unhurt and nearer the goal, and else takes it back.
static bool attempt(Router *router, int macro, int wait) {
    const Router before = *router;
    const Player *player = player_of(router);
    MacroRun run = {.macro = macro_get(macro), .start = router->place};
    if (!(run.macro.from >> router->place.rest & 1)) {
        return false;
    }
    if (wait >= 0) {
        line_up(router);
        pilot_hold(router->pilot, 0, wait);
    }
    while (run.tick < MACRO_MAX_TICKS && player->status == PLAYER_ALIVE) {
        if (leave_deck(router)) {
            run.tick++;
            continue;
        }
        const unsigned buttons =
            macro_buttons(&run, &player->mover, &router->pilot->app.game.terrain.map);
        if (run.finished) {
            break;
        }
        pilot_hold(router->pilot, buttons, 1);
    }
    const bool unhurt = player->health >= router->saved->app.game.players[0].health;
    if (unhurt && (player->status == PLAYER_EXITED ||
                   (run.finished && locate(router) && router->distance < before.distance))) {
        return true;
    }
    *router = before;
    *router->pilot = *router->saved;
    g_array_set_size(router->pilot->buttons, router->saved_length);
    return false;
}

static bool advance(Router *router) {
    *router->saved = *router->pilot;
    router->saved_length = router->pilot->buttons->len;
    if (attempt(router, router->macro, -1)) {
        return true;
    }
    for (int wait = 0; wait <= LONGEST_WAIT_TICKS; wait += WAIT_STEP_TICKS) {
        if (attempt(router, router->macro, wait)) {
            return true;
        }
        for (int macro = 0; wait > 0 && macro < MACRO_COUNT; macro++) {
            if (attempt(router, macro, wait - WAIT_STEP_TICKS)) {
                return true;
            }
        }
    }
    return false;
}

static bool play_leg(Router *router) {
    if (quest_next_leg(&router->quest) != LEG_SAFE || !locate(router)) {
        return false;
    }
    while (router->distance > 0 && player_of(router)->status == PLAYER_ALIVE) {
        if (!advance(router)) {
            return false;
        }
    }
    if (player_of(router)->status == PLAYER_ALIVE) {
        line_up(router);
    }
    return true;
}

bool router_play_floor(Pilot *pilot) {
    const Game *game = &pilot->app.game;
    g_autofree WholeFloor *floor =
        whole_floor_make(game->run.seed, game->run.mode, game->run.floor);
    g_autofree Pilot *saved = g_new(Pilot, 1);
    Router router = {.pilot = pilot, .saved = saved};
    quest_start(&router.quest, floor->tiles, floor->width, floor->height);
    bool fine = true;
    do {
        fine = play_leg(&router);
    } while (fine && !router.quest.goal_is_exit);
    quest_end(&router.quest);
    if (fine && player_of(&router)->status == PLAYER_ALIVE) {
        pilot_tap(pilot, PAD_UP);
    }
    if (player_of(&router)->status != PLAYER_EXITED) {
        return false;
    }
    while (game->phase == PHASE_PLAYING) {
        pilot_hold(pilot, 0, 1);
    }
    pilot_await_floor(pilot);
    return true;
}
