// A console that only takes notes, for tests of the view.
#pragma once

#include "view/view.h"

#define MAX_QUADS 4096

typedef struct {
    Box box; // on the screen
    float u, v;
    uint32_t texture, color;
} Quad;

typedef struct {
    int calls, batches, quad_count;
    Quad quads[MAX_QUADS];
} Drawing;

// The last frame drawn.
extern Drawing screen;

// A bit for each player at the screen: all of them, unless a test says otherwise.
extern unsigned screen_local_players;

void screen_draw(const App *app, const Fx *fx);
