#include "tools/bot/tournament.h"

#include "game/sim/versus/versus.h"

#include <glib.h>

// So that every arena comes up, and every way of dealing the starts.
#define ROUNDS_GONE_THROUGH 12

static void play_round(Tournament *tournament, Game *game) {
    const Versus *versus = &game->versus;
    while (versus->round.over_ticks == 0 && game->floor_ticks < TOURNAMENT_MOST_TICKS) {
        game->events.count = 0;
        game_step(game, (const Input[MAX_PLAYERS]){0});
    }
    tournament->rounds++;
    tournament->sudden_deaths += versus_is_sudden_death(game);
    tournament->ticks += game->floor_ticks;
    tournament->most_ticks = int_max(tournament->most_ticks, (int)game->floor_ticks);
    if (versus->round.over_ticks == 0) {
        tournament->unfinished++;
    } else if (versus->round.winner == NO_SIDE) {
        tournament->draws++;
    } else {
        tournament->wins[versus->round.winner]++;
        tournament->wins_by_level[versus->computers[versus->round.winner].level]++;
    }
}

Tournament tournament_play(VersusSetup setup, bool mixed, uint32_t first_seed, int rounds) {
    Tournament tournament = {0};
    g_autofree Game *game = g_new0(Game, 1);
    for (int i = 0; i < rounds; i++) {
        versus_start(game, first_seed + (uint32_t)i, setup, 0, (const uint8_t[MAX_PLAYERS]){0});
        game->run.floor = (uint16_t)(1 + i % ROUNDS_GONE_THROUGH);
        game_start_floor(game);
        for (int seat = 0; mixed && seat < setup.seats; seat++) {
            game->versus.computers[seat].level = (seat + i) % 2 ? LEVEL_EASY : LEVEL_HARD;
        }
        play_round(&tournament, game);
    }
    return tournament;
}
