#include "tools/bot/seeker.h"

#include "content/npcs/owl.h"
#include "game/chapter.h"
#include "tools/audit/whole_floor.h"
#include "tools/bot/bookmark.h"
#include "tools/bot/duel.h"

#define LIFT_TRIES 4
#define LONGEST_VIGIL_TICKS (10 * TICKS_PER_SECOND)
#define FLIGHT_TICKS 90
#define THROW_PERIOD_TICKS 10
#define ESCAPES 40
#define ESCAPE_BEATS 6
#define BEAT_TICKS 12
#define FUSE_TICKS 150
#define EGG_TRIES 4

// The whip button would throw what it holds.
static Bot manner(const Pilot *pilot) {
    return (Bot){.whipping = pilot->app.game.players[0].held ? WHIPS_NEVER : WHIPS_THREATS};
}

static ThingKind kind_held(Pilot *pilot) {
    Game *game = &pilot->app.game;
    const Thing *held = things_find(&game->things, game->players[0].held);
    return held ? held->kind : THING_NONE;
}

static Box one_tile(int x, int y) {
    return (Box){x, y, x + 1, y + 1};
}

static bool find_idol_slot(const Game *game, Box *tile) {
    g_autofree WholeFloor *floor = whole_floor_of_game(game);
    for (int i = 0; i < floor->width * floor->height; i++) {
        if (tile_kind(floor->tiles[i]) == TILE_SLOT_IDOL) {
            *tile = one_tile(i % floor->width, i / floor->width);
            return true;
        }
    }
    return false;
}

// Looks among what is awake, what is asleep, and the idols that are still in their slots.
static bool find(const Game *game, ThingKind kind, Box *tile) {
    for (int i = 0; i < game->things.end; i++) {
        const Body *body = &game->things.list[i].body;
        if (game->things.list[i].kind == kind) {
            *tile = one_tile(tile_containing(body->x), tile_containing(body_middle_y(body)));
            return true;
        }
    }
    for (int i = 0; i < game->store.count; i++) {
        const Sleeper *sleeper = &game->store.list[i];
        if (sleeper->kind == kind) {
            *tile = one_tile(sleeper->x_px / TILE_PX, (sleeper->y_px - 1) / TILE_PX);
            return true;
        }
    }
    return kind == THING_IDOL && find_idol_slot(game, tile);
}

static bool visit(Pilot *pilot, ThingKind kind) {
    Box tile;
    return find(&pilot->app.game, kind, &tile) &&
           router_seek(pilot, manner(pilot), tile) == ROUTE_FINISHED;
}

// Whatever else comes to hand is thrown away.
static bool fetch(Pilot *pilot, ThingKind kind) {
    for (int tries = 0; tries < LIFT_TRIES && kind_held(pilot) != kind; tries++) {
        if (kind_held(pilot) != THING_NONE) {
            pilot_tap(pilot, PAD_UP | PAD_B);
        }
        if (!visit(pilot, kind)) {
            return false;
        }
        pilot_hold(pilot, 0, tries ? WHIP_TICKS : 1);
        pilot_tap(pilot, PAD_DOWN | PAD_B);
    }
    return kind_held(pilot) == kind;
}

static int pleased(const Pilot *pilot) {
    return owls_of(&pilot->app.game)->pleased;
}

static void hold_until_pleased(Pilot *pilot, unsigned buttons, int most_ticks) {
    const int before = pleased(pilot);
    for (int tick = 0; tick < most_ticks && pleased(pilot) == before; tick++) {
        pilot_hold(pilot, buttons, 1);
    }
}

static bool has_won_over(const Pilot *pilot, const Bookmark *since) {
    return pleased(pilot) > pleased(&since->pilot) &&
           pilot->app.game.players[0].health >= bookmark_health(since);
}

static void bomb_and_run(Pilot *pilot) {
    static const uint16_t moves[] = {PAD_LEFT, PAD_RIGHT};
    g_autofree Bookmark *start = g_new(Bookmark, 1);
    bookmark_set(start, pilot);
    Rng luck = pilot->app.game.rng;
    for (int escape = 0; escape < ESCAPES; escape++) {
        pilot_tap(pilot, PAD_DOWN | PAD_X);
        for (int beat = 0; beat < ESCAPE_BEATS - escape % 3; beat++) {
            const unsigned jump = escape >= COUNT_OF(moves) ? rng_next(&luck) & PAD_A : 0;
            pilot_hold(pilot, moves[escape % COUNT_OF(moves)] | jump, BEAT_TICKS);
        }
        hold_until_pleased(pilot, 0, FUSE_TICKS);
        if (has_won_over(pilot, start)) {
            return;
        }
        bookmark_return(start, pilot);
    }
}

// Goes over the way to the exit again, and now and then tries a throw.
static void throw_down_a_drop(Pilot *pilot) {
    g_autofree Bookmark *now = g_new(Bookmark, 1);
    bookmark_set(now, pilot);
    router_reach_exit(pilot, manner(pilot));
    g_autoptr(GArray) way = g_array_copy(pilot->buttons);
    bookmark_return(now, pilot);
    for (guint tick = now->length; tick < way->len; tick++) {
        if (tick % THROW_PERIOD_TICKS == 0 && pilot->app.game.players[0].mover.body.grounded) {
            bookmark_set(now, pilot);
            pilot_tap(pilot, PAD_UP | PAD_B);
            hold_until_pleased(pilot, 0, FLIGHT_TICKS);
            if (has_won_over(pilot, now)) {
                return;
            }
            bookmark_return(now, pilot);
        }
        pilot_hold(pilot, g_array_index(way, Presses, tick), 1);
    }
}

static void answer(Pilot *pilot, ThingKind owl) {
    if (owl == THING_OWL_OF_MOSS) {
        if (fetch(pilot, owl)) {
            throw_down_a_drop(pilot);
        }
        return;
    }
    if ((owl == THING_OWL_OF_CLAY && !fetch(pilot, THING_IDOL)) || !visit(pilot, owl)) {
        return;
    }
    if (owl == THING_OWL_OF_ICE) {
        bomb_and_run(pilot);
    } else if (owl == THING_OWL_OF_BONE) {
        hold_until_pleased(pilot, PAD_UP, LONGEST_VIGIL_TICKS);
    } else if (owl == THING_OWL_OF_GOLD) {
        hold_until_pleased(pilot, PAD_DOWN, LONGEST_VIGIL_TICKS);
    } else if (owl == THING_OWL_OF_INK) {
        hold_until_pleased(pilot, 0, LONGEST_VIGIL_TICKS);
    }
}

static RouteResult play_owl_floor(Pilot *pilot, ThingKind owl) {
    g_autofree Bookmark *start = g_new(Bookmark, 1);
    bookmark_set(start, pilot);
    answer(pilot, owl);
    if (pleased(pilot) > pleased(&start->pilot) &&
        router_play_floor(pilot, manner(pilot)) == ROUTE_FINISHED) {
        return ROUTE_FINISHED;
    }
    bookmark_return(start, pilot);
    const RouteResult result = router_play_floor(pilot, BOT_PERFECT);
    const bool passed = result == ROUTE_FINISHED && owl_of_floor(&pilot->app.game) != owl;
    return passed ? ROUTE_OFF_TRAIL : result;
}

// It puts the egg down to fight a boss.
static bool carry_egg(Pilot *pilot) {
    const Game *game = &pilot->app.game;
    if (game->arena.exit_shut) {
        if (kind_held(pilot) == THING_OWL_EGG) {
            pilot_tap(pilot, PAD_DOWN | PAD_B);
        }
        duel_fight(pilot, BOT_PERFECT);
    }
    if (!fetch(pilot, THING_OWL_EGG) || router_play_floor(pilot, manner(pilot)) != ROUTE_FINISHED) {
        return false;
    }
    return kind_held(pilot) == THING_OWL_EGG ||
           chapter_spawns(game->plan.spec.chapter).door_key == THING_OWL_EGG;
}

// Each try starts a little later, and so goes another way.
static RouteResult play_egg_floor(Pilot *pilot) {
    g_autofree Bookmark *start = g_new(Bookmark, 1);
    bookmark_set(start, pilot);
    for (int tries = 0; tries < EGG_TRIES; tries++) {
        pilot_hold(pilot, PAD_DOWN, tries * BEAT_TICKS);
        if (carry_egg(pilot)) {
            return ROUTE_FINISHED;
        }
        bookmark_return(start, pilot);
    }
    return ROUTE_OFF_TRAIL;
}

bool seeker_is_needed(ChapterSet branch) {
    for (int chapter = 0; chapter < chapter_count; chapter++) {
        if ((branch >> chapter & 1) && chapter_spawns((Chapter)chapter).door_key != THING_NONE) {
            return true;
        }
    }
    return false;
}

RouteResult seeker_play_floor(Pilot *pilot) {
    const Game *game = &pilot->app.game;
    Box tile;
    if (owl_of_floor(game) != THING_NONE) {
        return play_owl_floor(pilot, owl_of_floor(game));
    }
    if (find(game, THING_OWL_EGG, &tile)) {
        return play_egg_floor(pilot);
    }
    return router_play_floor(pilot, BOT_PERFECT);
}
