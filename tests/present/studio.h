// Sets up a floor in the global `scene`, for a test to rearrange, and draws it on `screen`.
#pragma once

#include "present/actors/explorers.h"
#include "present/actors/things.h"
#include "present/world/light.h"
#include "tests/present/screen.h"

// After those, whose parameters would shadow the global `scene`.
#include "tests/support/scene.h"

typedef struct {
    App app;
    Fx fx;
} Studio;

extern Studio studio;

// Play on a generated floor with no floor event, and with every player at the screen.
void studio_start(RunMode mode, int floor, int players);
void studio_start_on(FloorId floor, int players);

// Steps the effects, but not the game, and draws.
void studio_show(int ticks);

void studio_happen_to(int player, EventKind kind);
void studio_scatter_players(Rng *rng);
