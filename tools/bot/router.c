#include "tools/bot/router.h"

#include "game/sim/floor/exits.h"
#include "game/sim/things/kind.h"
#include "tools/audit/quest.h"
#include "tools/audit/whole_floor.h"
#include "tools/bot/bookmark.h"
#include "tools/bot/diver.h"
#include "tools/bot/duel.h"

#define WAIT_STEP_TICKS 15
#define LONGEST_WAIT_TICKS 420
#define SETTLE_TICKS 8
#define WHIP_RANGE FIXED(34)
#define MAX_SETBACKS 60
#define LONGEST_DIVE_TICKS (60 * TICKS_PER_SECOND)

typedef struct {
    Pilot *pilot;
    Bookmark *saved;
    Quest quest;
    int *depths; // in a flood: see diver_distances
    Rng luck;
    Bot bot;
    const Box *goal; // in place of the keys and the exit, or NULL
    bool seeks;      // see router_seek
    bool fetches_key, has_no_way;
    Place last_setback; // where the player came to rest after it
    Place place;
    int distance, macro; // from `place`
} Router;

static const Player *player_of(const Router *router) {
    return &router->pilot->app.game.players[0];
}

static bool is_playing(const Router *router) {
    return player_of(router)->status == PLAYER_ALIVE;
}

static bool is_same_place(Place a, Place b) {
    return a.x == b.x && a.y == b.y && a.rest == b.rest;
}

// A harmless creature is left to walk on: dazed, it would stay in the way.
static bool is_threat(const Thing *thing) {
    return thing_has(thing, TRAIT_HOSTILE) && thing->health > 0 &&
           (kind_rules(thing->kind).damage > 0 || thing_has(thing, TRAIT_FIERY));
}

static bool has_target(const Game *game, const Mover *mover) {
    const Fixed tip = mover->body.x + mover->facing * WHIP_RANGE;
    const Box reach = {int_min(mover->body.x, tip), mover->body.y - FIXED(20),
                       int_max(mover->body.x, tip), mover->body.y};
    for (int i = 0; i < game->things.end; i++) {
        const Thing *thing = &game->things.list[i];
        if (is_threat(thing) && box_overlaps(reach, body_box(&thing->body))) {
            return true;
        }
    }
    return false;
}

static bool wants_to_whip(const Router *router) {
    return router->bot.whipping == WHIPS_THREATS
               ? has_target(&router->pilot->app.game, &player_of(router)->mover)
               : router->bot.whipping == WHIPS_ALWAYS;
}

static void hold(Router *router, unsigned buttons, int ticks) {
    const Player *player = player_of(router);
    for (int tick = 0; tick < ticks && is_playing(router); tick++) {
        const bool whips =
            !(buttons & PAD_DOWN) && !(player->input & INPUT_WHIP) && wants_to_whip(router);
        pilot_hold(router->pilot, buttons | (whips ? PAD_B : 0), 1);
    }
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
        hold(router, dx ? across : along, 1);
        hold(router, 0, 1);
        for (int tick = 0; tick < SETTLE_TICKS && mover->body.vx != 0; tick++) {
            hold(router, 0, 1);
        }
        hold(router, 0, mover->mode == MOVER_SWIMMING ? SETTLE_TICKS : 0);
    }
}

// The proof leaves decks out, because a player who lands on one can drop through it.
static bool leave_deck(Router *router) {
    Body probe = player_of(router)->mover.body;
    if (!probe.grounded || router->pilot->app.game.terrain.lift_count == 0 ||
        body_shift_y(&probe, prover_terrain(router->quest.prover), 0)) {
        return false;
    }
    hold(router, PAD_DOWN, 1);
    hold(router, PAD_DOWN | PAD_A, 1);
    return true;
}

// Plays a macro, after lining up and waiting unless `wait` is negative.
// Returns true if it ended at rest, nearer the goal.
static bool play(Router *router, int macro, int wait) {
    const int distance = router->distance;
    MacroRun run = {.macro = macro_get(macro), .start = router->place};
    hold(router, 0, player_of(router)->mover.jump_held); // so that the next press is one
    if (wait >= 0) {
        line_up(router);
        hold(router, 0, wait);
    }
    while (run.tick < MACRO_MAX_TICKS && !run.finished && is_playing(router)) {
        if (leave_deck(router)) {
            run.tick++;
            continue;
        }
        const unsigned buttons =
            macro_buttons(&run, &player_of(router)->mover, &router->pilot->app.game.terrain.map);
        hold(router, buttons, !run.finished);
    }
    return player_of(router)->status == PLAYER_EXITED ||
           (run.finished && locate(router) && router->distance < distance);
}

// Keeps a move only if it gets nearer the goal unhurt.
static bool imagine(Router *router, int macro, int wait) {
    const Router before = *router;
    if (!(macro_get(macro).from >> router->place.rest & 1)) {
        return false;
    }
    if (play(router, macro, wait) && player_of(router)->burn_ticks == 0 &&
        player_of(router)->health >= bookmark_health(router->saved)) {
        return true;
    }
    *router = before;
    bookmark_return(router->saved, router->pilot);
    return false;
}

// Makes one move. Returns false if it did not go as planned.
static bool advance(Router *router) {
    if (rng_range(&router->luck, 0, 100) < router->bot.lapse_percent) {
        return play(router, router->macro, -1);
    }
    bookmark_set(router->saved, router->pilot);
    if (imagine(router, router->macro, -1)) {
        return true;
    }
    for (int wait = 0; wait <= LONGEST_WAIT_TICKS; wait += WAIT_STEP_TICKS) {
        if (imagine(router, router->macro, wait)) {
            return true;
        }
        for (int macro = 0; macro < MACRO_COUNT; macro++) {
            if (imagine(router, macro, wait == 0 ? -1 : wait - WAIT_STEP_TICKS)) {
                return true;
            }
        }
    }
    return play(router, router->macro, -1); // nothing is safe, so press on
}

// Makes any safe move to another place, even a farther one. The prover knows nothing of what may
// be standing on its way, such as a puffcap that throws the player back for ever.
static void sidestep(Router *router) {
    const Place from = router->place;
    const int first = rng_range(&router->luck, 0, MACRO_COUNT);
    bookmark_set(router->saved, router->pilot);
    for (int i = 0; i < MACRO_COUNT && is_same_place(router->place, from); i++) {
        bookmark_return(router->saved, router->pilot);
        router->distance = INT32_MAX; // so that anywhere counts as nearer
        imagine(router, (first + i) % MACRO_COUNT, 0);
    }
}

// What a bot that never looks does instead: any move at all.
static void blunder(Router *router) {
    int macro = rng_range(&router->luck, 0, MACRO_COUNT);
    while (!(macro_get(macro).from >> router->place.rest & 1)) {
        macro = (macro + 1) % MACRO_COUNT;
    }
    play(router, macro, -1);
}

static void search_for_goal(Router *router) {
    Quest *quest = &router->quest;
    const Box all = {0, 0, quest->width, quest->height};
    prover_all_reach(quest->prover, all, *router->goal, &quest->stuck);
    const bool cut_off =
        router->seeks &&
        place_of(&player_of(router)->mover, prover_terrain(quest->prover), &router->place) &&
        !locate(router);
    router->has_no_way = cut_off && quest->goal_is_exit;
    router->fetches_key = cut_off && !quest->goal_is_exit;
    if (router->fetches_key) {
        prover_all_reach(quest->prover, all, quest->goal, &quest->stuck);
    }
}

// Searches the floor as it is now, from where the player is, for the next key or the exit.
static void survey(Router *router) {
    const Game *game = &router->pilot->app.game;
    g_autofree WholeFloor *floor = whole_floor_of_game(game);
    const Body *body = &player_of(router)->mover.body;
    if (router->quest.prover) {
        quest_end(&router->quest);
    }
    quest_start(&router->quest, floor->tiles, floor->width, floor->height);
    const Chapter side = exits_destination(game, game->plan.side_exit_x);
    quest_choose_exit(&router->quest, &game->plan,
                      side != NO_CHAPTER && (router->pilot->branch >> side & 1) &&
                          exits_missing_key(game, game->plan.side_exit_x) == THING_NONE);
    router->quest.entrance_x = mover_column(&player_of(router)->mover);
    router->quest.entrance_y = tile_containing(body_middle_y(body));
    for (int key = 0; key < MAX_LOCKS; key++) {
        if (game->keys >> key & 1) {
            quest_take_key(&router->quest, (TileKind)(TILE_SLOT_KEY_1 + key));
        }
    }
    quest_next_leg(&router->quest);
    if (router->goal) {
        search_for_goal(router);
    } else if (game->floor_event.water_row) {
        g_free(router->depths);
        router->depths = diver_distances(&router->quest, game->plan.exit_x, game->plan.exit_y);
        locate(router);
        diver_find_shore(&router->quest, router->depths, game->floor_event.water_row,
                         router->place);
    }
}

// In a flood, swims to the exit if the player is in its water.
static void dive(Router *router) {
    for (int tick = 0; router->depths && tick < LONGEST_DIVE_TICKS && is_playing(router); tick++) {
        const unsigned buttons =
            diver_buttons(&router->quest, router->depths, &player_of(router)->mover);
        if (!buttons) {
            return;
        }
        hold(router, buttons, 1);
    }
}

// After a knock or a fall: comes to rest, and finds the way again.
static void recover(Router *router, int setbacks) {
    const Player *player = player_of(router);
    for (int tick = 0; tick < MACRO_MAX_TICKS && is_playing(router); tick++) {
        const Mover *mover = &player->mover;
        const bool falling = mover->mode == MOVER_ON_FOOT && !mover->body.grounded;
        if (!leave_deck(router) && !falling && mover->body.vx == 0 && !player->stun_ticks &&
            locate(router)) {
            const bool again = is_same_place(router->place, router->last_setback);
            router->last_setback = router->place;
            if (again && bot_ever_looks(router->bot)) {
                sidestep(router);
            } else if (again) {
                blunder(router);
            }
            return;
        }
        hold(router, 0, 1);
    }
    // Each try is of another length, since the same one may lead back to the same trouble.
    hold(router, setbacks % 2 ? PAD_LEFT | PAD_A : PAD_RIGHT | PAD_A, 20 + 10 * (setbacks / 2 % 6));
    survey(router);
}

// Returns true if it has reached a goal that it was given.
static bool follow_way(Router *router) {
    const Game *game = &router->pilot->app.game;
    survey(router);
    for (int setbacks = 0; is_playing(router) && setbacks < MAX_SETBACKS && !router->has_no_way;) {
        const int keys = game->keys;
        dive(router);
        bool as_planned = is_playing(router) && locate(router);
        if (as_planned && router->distance > 0) {
            as_planned = advance(router);
        } else if (as_planned && router->goal && !router->fetches_key) {
            return true;
        } else if (as_planned) {
            line_up(router);
            hold(router, PAD_UP, 1);
            as_planned = !is_playing(router) || game->keys != keys;
        }
        if (game->keys != keys) {
            survey(router);
        } else if (!as_planned) {
            recover(router, ++setbacks);
        }
    }
    return false;
}

static RouteResult travel(Pilot *pilot, Router router, Rng luck) {
    g_autofree Bookmark *saved = g_new(Bookmark, 1);
    router.pilot = pilot;
    router.saved = saved;
    router.luck = luck;
    const bool arrived = follow_way(&router);
    quest_end(&router.quest);
    g_free(router.depths);
    if (arrived || player_of(&router)->status == PLAYER_EXITED) {
        return ROUTE_FINISHED;
    }
    return is_playing(&router) ? ROUTE_STUCK : ROUTE_DIED;
}

RouteResult router_reach_exit(Pilot *pilot, Bot bot) {
    return travel(pilot, (Router){.bot = bot}, pilot->app.game.rng);
}

RouteResult router_go_to(Pilot *pilot, Bot bot, Box tiles) {
    return travel(pilot, (Router){.bot = bot, .goal = &tiles}, pilot->app.game.rng);
}

RouteResult router_seek(Pilot *pilot, Bot bot, Box tiles) {
    return travel(pilot, (Router){.bot = bot, .goal = &tiles, .seeks = true}, pilot->app.game.rng);
}

RouteResult router_play_floor(Pilot *pilot, Bot bot) {
    const Game *game = &pilot->app.game;
    const Rng luck = game->rng;
    if (game->arena.exit_shut) {
        duel_fight(pilot, bot);
    }
    const RouteResult result = travel(pilot, (Router){.bot = bot}, luck);
    if (result != ROUTE_FINISHED) {
        return result;
    }
    while (game->phase == PHASE_PLAYING) {
        pilot_hold(pilot, 0, 1);
    }
    pilot_await_floor(pilot);
    return ROUTE_FINISHED;
}
