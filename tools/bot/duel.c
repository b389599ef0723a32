#include "tools/bot/duel.h"

#include "tools/bot/bookmark.h"

#define BEAT_TICKS 8
#define FLURRY_BEATS 10
#define FLURRIES 24
#define LONGEST_TICKS (10 * 60 * TICKS_PER_SECOND)

typedef struct {
    uint16_t buttons[FLURRY_BEATS];
} Flurry;

static int merit(Game *game) {
    const Player *player = &game->players[0];
    const Body *body = &player->mover.body;
    const Thing *boss = things_find(&game->things, game->arena.boss);
    const Fixed x = boss ? boss->body.x : tile_start(game->plan.width) / 2;
    const Fixed y = boss ? boss->body.y : body->y;
    const int distance = fixed_floor(int_abs(x - body->x) + int_abs(y - body->y));
    const int threat = game->arena.exit_shut ? (boss ? game->arena.health : UINT8_MAX) + 1 : 0;
    return 20000 * player->health - 10000 * (player->burn_ticks > 0) - 1000 * threat - distance;
}

static uint16_t any_buttons(Rng *luck) {
    static const uint16_t ways[] = {0, PAD_LEFT, PAD_RIGHT, PAD_LEFT, PAD_RIGHT, PAD_UP, PAD_DOWN};
    const uint16_t way = ways[rng_range(luck, 0, COUNT_OF(ways))];
    const uint32_t bits = rng_next(luck);
    return (uint16_t)(way | (bits & PAD_A) | (way == PAD_DOWN ? 0 : bits & bits >> 8 & PAD_B));
}

// Keeps the start of a flurry, and makes up the rest, holding each choice for a while.
static Flurry varied(Flurry flurry, int from, Rng *luck) {
    for (int beat = from; beat < FLURRY_BEATS; beat++) {
        const bool changes = beat == from || rng_range(luck, 0, 2) == 0;
        flurry.buttons[beat] = changes ? any_buttons(luck) : flurry.buttons[beat - 1];
    }
    return flurry;
}

static Flurry think(Pilot *pilot, Bookmark *now, Flurry plan, Rng *luck) {
    Flurry best = plan;
    int best_merit = INT32_MIN;
    bookmark_set(now, pilot);
    for (int i = 0; i < FLURRIES; i++) {
        const int from = i == 0 ? FLURRY_BEATS - 1 : rng_range(luck, 0, 2) * (i % FLURRY_BEATS);
        const Flurry flurry = varied(plan, from, luck);
        int total = 0; // summed, so that sooner is better
        for (int beat = 0; beat < FLURRY_BEATS; beat++) {
            pilot_hold(pilot, flurry.buttons[beat],
                       pilot->app.screen == SCREEN_PLAY ? BEAT_TICKS : 0);
            total += merit(&pilot->app.game);
        }
        best = total > best_merit ? flurry : best;
        best_merit = int_max(best_merit, total);
        bookmark_return(now, pilot);
    }
    return best;
}

void duel_fight(Pilot *pilot, int lapse_percent) {
    const Game *game = &pilot->app.game;
    g_autofree Bookmark *now = g_new(Bookmark, 1);
    Rng luck = game->rng;
    Flurry plan = {0};
    while (game->arena.exit_shut && game->players[0].status == PLAYER_ALIVE &&
           game->floor_ticks < LONGEST_TICKS) {
        // A beat is about a third as long as a move on the way through a floor.
        const bool lapses = rng_range(&luck, 0, 300) < lapse_percent;
        plan = lapses ? varied(plan, 0, &luck) : think(pilot, now, plan, &luck);
        pilot_hold(pilot, plan.buttons[0], BEAT_TICKS);
        memmove(plan.buttons, plan.buttons + 1, sizeof plan.buttons - sizeof plan.buttons[0]);
    }
}
