// Plays the real game, from power-on, by d-pads and buttons.
#pragma once

#include "game/app/menus/menu.h"

#include <glib.h>

// The buttons of every pad. Player 1's are the lowest, so those alone are a Presses too.
typedef uint64_t Presses;
#define PRESSES_BITS_A_PAD 16

typedef struct Pilot {
    App app;
    Rng console;                             // the console's generator, as it is at power-on
    ChapterSet branch;                       // the side exits that a bot takes
    GArray *buttons;                         // Presses: what was held on each tick so far
    void (*after_tick)(struct Pilot *pilot); // or NULL
} Pilot;

Pilot *pilot_new(int player_count);
void pilot_free(Pilot *pilot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Pilot, pilot_free)

void pilot_hold(Pilot *pilot, Presses buttons, int ticks);

// Presses for a tick, and lets go for a tick.
void pilot_tap(Pilot *pilot, unsigned buttons);

// Moves to a row of the open menu, and presses A.
void pilot_choose(Pilot *pilot, Phrase row);

// The same for a row that asks first, and then holds Y.
void pilot_confirm(Pilot *pilot, Phrase row);

// Works the menus, from the title, to start a run, and waits for its first floor.
// `player_count`, `practice` and the other players' characters are ignored.
void pilot_start_custom(Pilot *pilot, RunSetup run);

// The same, from the first floor.
void pilot_start_run(Pilot *pilot, uint32_t seed, RunMode mode, bool calm);

// The same for a Versus match.
void pilot_start_match(Pilot *pilot, uint32_t seed, VersusSetup setup);

// Waits until the game is being played again, or is over.
void pilot_await_floor(Pilot *pilot);
