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

// The last frame drawn, at a screen where every player is local.
extern Drawing screen;

void screen_draw(const App *app, const Fx *fx);
