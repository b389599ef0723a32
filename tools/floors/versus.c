// The commands for Versus: one measures it, and the other records a match.
#include "game/sim/versus/versus.h"
#include "game/sim/versus/computer.h"
#include "tools/bot/tournament.h"
#include "tools/floors/commands.h"
#include "tools/floors/script.h"

#include <stdio.h>

static double percent(int part, const Tournament *tournament) {
    return 100.0 * part / tournament->rounds;
}

// Returns how many rounds did not end.
static int print_row(const Request *request, VersusSetup setup, bool mixed) {
    const Tournament result = tournament_play(setup, mixed, request->seed, request->seed_count);
    printf("%-5s %5d  %-6s %5d %6.1f%% %5.1f%% %5.1fs %6.1fs ",
           setup.goal == GOAL_HOLD_IDOL ? "idol" : "last", setup.seats,
           mixed                       ? "mixed"
           : setup.level == LEVEL_HARD ? "hard"
                                       : "easy",
           result.rounds - result.unfinished, percent(result.sudden_deaths, &result),
           percent(result.draws, &result), (double)result.ticks / result.rounds / TICKS_PER_SECOND,
           (double)result.most_ticks / TICKS_PER_SECOND);
    if (mixed) {
        printf(" hard %.1f%%", percent(result.wins_by_level[LEVEL_HARD], &result));
    }
    for (int seat = 0; !mixed && seat < setup.seats; seat++) {
        printf(" %4.1f%%", percent(result.wins[seat], &result));
    }
    putchar('\n');
    return result.unfinished;
}

int command_versus(const Request *request) {
    puts("goal  seats  level  ended  sudden  draws   mean longest  wins");
    int unfinished = 0;
    VersusSetup setup = VERSUS_USUAL_SETUP;
    for (int goal = 0; goal < GOAL_COUNT; goal++) {
        setup.goal = (uint8_t)goal;
        for (setup.seats = MAX_PLAYERS; setup.seats >= 2; setup.seats -= 2) {
            for (int level = 0; level < LEVEL_COUNT; level++) {
                setup.level = (uint8_t)level;
                unfinished += print_row(request, setup, false);
            }
        }
        setup.seats = 2;
        setup.level = LEVEL_EASY;
        unfinished += print_row(request, setup, true);
    }
    return unfinished > 0 ? EXIT_FAULT : 0;
}

static Presses pad_for(Input input) {
    return (input & (PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT | PAD_A)) |
           (input & INPUT_WHIP ? PAD_B : 0U) | (input & INPUT_BOMB ? PAD_X : 0U);
}

// Each pad presses what a computer player would. The last is silent for the second round and the
// third, so that the game's own computer takes that seat, and then gives it back.
int command_match(const Request *request) {
    g_autoptr(Pilot) pilot = pilot_new(MAX_PLAYERS);
    const Game *game = &pilot->app.game;
    VersusSetup setup = VERSUS_USUAL_SETUP;
    setup.level = LEVEL_HARD;
    setup.crates = CRATES_ALL_ROUND;
    pilot_start_match(pilot, request->seed, setup);
    Computer minds[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        minds[seat] = (Computer){.level = LEVEL_HARD};
    }
    while (game->phase != PHASE_WON) {
        const int pads = MAX_PLAYERS - (game->run.floor == 2 || game->run.floor == 3);
        Presses presses = 0;
        for (int seat = 0; seat < pads && game->phase == PHASE_PLAYING; seat++) {
            presses |= pad_for(computer_play(game, &minds[seat], seat))
                       << seat * PRESSES_BITS_A_PAD;
        }
        pilot_hold(pilot, presses, 1);
    }
    script_print(pilot, "A whole Versus match, with a bot on each of four pads.");
    return 0;
}
