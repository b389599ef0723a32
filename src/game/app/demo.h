// Left alone, the title plays short demos in turn. A demo is a run of the real game, with recorded
// presses. It logs no event and saves nothing, and any press ends it.
//
// `make regen` records them, in src/content/demos.c. One that is out of date does no harm: its
// explorer soon goes astray, and it ends when they die or the presses run out.
#pragma once

#include "game/content_rows.h"
#include "game/sim/game.h"

#define MAX_DEMOS 16
#define DEMO_MAX_PRESSES 400
#define DEMO_FIRST_WAIT_TICKS (20 * TICKS_PER_SECOND)
#define DEMO_NEXT_WAIT_TICKS (5 * TICKS_PER_SECOND) // between one and the next

typedef struct {
    Input input;
    uint16_t ticks; // 0 ends the list
} DemoPress;

typedef struct {
    RunSetup run;
    Fixed last_x, last_y; // where the explorer ends, by which a test knows that it is up to date
    DemoPress presses[DEMO_MAX_PRESSES + 1]; // from the first tick of play
} DemoDef;

#define DEFINE_DEMO(name) ROM_DATA const DemoDef demo_def_##name

// See game/content_rows.h.
extern const int demo_count;
extern const ContentRow demo_rows[];
extern const uint16_t demo_order[];

// It starts all zero.
typedef struct {
    uint16_t idle_ticks; // toward the next demo
    uint16_t next_press;
    DemoPress press; // with the ticks that it has left
    uint8_t place;   // in the order: of the demo that is playing, or that comes next
    bool playing;
} Demo;

// Counts a tick of waiting on the title, or starts again if it is not `idle`. When the wait is
// over, it begins the next demo.
void demo_wait(Demo *demo, Game *game, bool idle);

// Sets the inputs for the game's next tick. Returns false if the demo is over.
bool demo_play(Demo *demo, const Game *game, Input inputs[MAX_PLAYERS]);

// The caller must then start another game.
void demo_stop(Demo *demo);
