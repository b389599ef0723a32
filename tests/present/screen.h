// A console that only takes notes, for tests of the view.
#pragma once

#include "engine/draw/canvas.h"
#include "present/tint.h"
#include "present/ui/key_names.h"
#include "present/view.h"
#include "sprites.h"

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

// What the host answers when asked for a player's keys: nothing, like the console, while NULL.
extern const KeyName *screen_keys[MAX_PLAYERS];

// Gives every button of every player the same key, with a name as long as any can be.
void screen_use_longest_keys(void);

void screen_draw(const App *app, const Fx *fx);

// The character that a quad shows whole, or 0.
char screen_glyph(const Quad *quad);

// True if these characters, spaces aside, were drawn one after another, and none was cut off.
// A button in braces stands for the console's default key for it, or for that longest name.
bool screen_says(const char *words);

// The frame of a sprite that a quad shows whole, or -1.
int screen_frame(const Quad *quad, Sprite sprite);

// True if any two characters overlap by more than the column of outline that neighbours share.
bool screen_glyphs_collide(void);

bool screen_is_fill(const Quad *quad);
