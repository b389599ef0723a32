#include "tools/bot/duel.h"

#include "tools/bot/bookmark.h"

#define BEAT_TICKS 8
#define ATTACK_BEATS 10
#define ATTACKS 24
#define LONGEST_TICKS (10 * 60 * TICKS_PER_SECOND)

typedef struct {
    uint16_t buttons[ATTACK_BEATS];
} Attack;

static int score(Game *game) {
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

// Keeps the start of an attack, and makes up the rest, holding each choice for a while.
static Attack varied(Attack attack, int from, Rng *luck) {
    for (int beat = from; beat < ATTACK_BEATS; beat++) {
        const bool changes = beat == from || rng_range(luck, 0, 2) == 0;
        attack.buttons[beat] = changes ? any_buttons(luck) : attack.buttons[beat - 1];
    }
    return attack;
}

static Attack think(Pilot *pilot, Bookmark *now, Attack plan, Rng *luck) {
    Attack best = plan;
    int best_score = INT32_MIN;
    bookmark_set(now, pilot);
    for (int i = 0; i < ATTACKS; i++) {
        const int from = i == 0 ? ATTACK_BEATS - 1 : rng_range(luck, 0, 2) * (i % ATTACK_BEATS);
        const Attack attack = varied(plan, from, luck);
        int total = 0; // summed, so that sooner is better
        for (int beat = 0; beat < ATTACK_BEATS; beat++) {
            pilot_hold(pilot, attack.buttons[beat],
                       pilot->app.screen == SCREEN_PLAY ? BEAT_TICKS : 0);
            total += score(&pilot->app.game);
        }
        if (total > best_score) {
            best = attack;
            best_score = total;
        }
        bookmark_return(now, pilot);
    }
    return best;
}

static void charge(Pilot *pilot) {
    Game *game = &pilot->app.game;
    const Thing *boss = things_find(&game->things, game->arena.boss);
    const bool left = boss && boss->body.x < game->players[0].mover.body.x;
    pilot_hold(pilot, (left ? PAD_LEFT : PAD_RIGHT) | PAD_B, 1);
    pilot_hold(pilot, left ? PAD_LEFT : PAD_RIGHT, 1);
}

void duel_fight(Pilot *pilot, Bot bot) {
    const Game *game = &pilot->app.game;
    g_autofree Bookmark *now = g_new(Bookmark, 1);
    Rng luck = game->rng;
    Attack plan = {0};
    while (game->arena.exit_shut && game->players[0].status == PLAYER_ALIVE &&
           game->floor_ticks < LONGEST_TICKS) {
        if (!bot_ever_looks(bot)) {
            charge(pilot);
            continue;
        }
        // A beat is about a third as long as a move on the way through a floor.
        const bool lapses = rng_range(&luck, 0, 300) < bot.lapse_percent;
        plan = lapses ? varied(plan, 0, &luck) : think(pilot, now, plan, &luck);
        pilot_hold(pilot, plan.buttons[0], BEAT_TICKS);
        memmove(plan.buttons, plan.buttons + 1, sizeof plan.buttons - sizeof plan.buttons[0]);
    }
}
