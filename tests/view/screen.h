// A console that only takes notes, for tests of the view.
#pragma once

#include "view/canvas.h"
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

// What every player's slot holds: nothing, unless a test says otherwise.
extern const void *screen_save;
extern size_t screen_save_size;

void screen_draw(const App *app, const Fx *fx);

// The character that a quad shows whole, or 0.
char screen_glyph(const Quad *quad);

// True if these characters, spaces aside, were drawn one after another, and none was cut off.
bool screen_says(const char *words);

bool screen_is_fill(const Quad *quad);
