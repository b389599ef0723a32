// The only code that calls the console to draw. Whatever is drawn later lies on
// top, in the colour asked for, on whole pixels and clipped to a window. None of
// that is so of the console's own calls; docs/drawing.md lists their traps.
#pragma once

#include "engine/box.h"
#include "present/atlas.h"
#include "present/tint.h"

// A rectangle of some space, such as the floor's, and where it is on the screen.
typedef struct {
    Box box;
    int screen_x, screen_y;
    int scale; // screen pixels to one of the box's
} Window;

// The part of a window that shows `part`, looking instead at a space that is offset by (dx, dy).
Window window_onto(Window window, Box part, int dx, int dy);

#define CANVAS_EVERY_PAGE UINT64_MAX

// Lives for one frame, on the stack.
typedef struct {
    Window window;
    Tint tint;    // for what is drawn next
    int thinning; // it covers this many pixels in 16 fewer than its tint says

    // A bit for each page. A draw notes its page as wanted, and is dropped unless that is allowed.
    uint64_t pages_allowed, pages_wanted;

    int silhouette_draws; // so far this frame

    // What the console has been told.
    int bound_page;
    uint32_t z;
    Tint held_tint;         // 0 if the next draw must set its colour again
    uint8_t tint_uses[128]; // how many aliases are spent, by a hash of the tint
    uint32_t white_uses;
} Canvas;

// Uploads every page. In init() only, and before any other texture.
void canvas_load(void *scratch);

// Starts a frame: white, through the whole screen at 1x.
void canvas_begin(Canvas *canvas);

// Each change of page costs the console a batch. So to mix sprites from several, repeat the
// drawing:
//     for (Passes passes = {0}; canvas_next_pass(canvas, &passes);) { ... }
// The first pass only finds the pages, and each of the rest draws from one. Order is kept within a
// page, and later pages lie on top.
typedef struct {
    bool begun;
    uint64_t pages_done;
} Passes;
bool canvas_next_pass(Canvas *canvas, Passes *passes);

// Notes a sprite's page as wanted, and says whether it is allowed. Every draw asks this, but a
// caller may ask first, to spare itself working out a frame or a tint.
static inline bool canvas_admits(Canvas *canvas, Sprite sprite) {
    const uint64_t page = (uint64_t)1 << atlas_entries[sprite].page;
    canvas->pages_wanted |= page;
    return canvas->pages_allowed & page;
}

// The whole screen at this scale, with (0, 0) at its top left.
Window canvas_screen(int scale);

// Draws a frame with its top left at (x, y). Frames past the last wrap round.
void canvas_sprite(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored);

// The same, standing with the middle of its bottom edge at (x, y).
void canvas_stand(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored);

// The same, centred on (x, y).
void canvas_centre(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y);

// Draws a frame's shape in the plain tint, placed as by canvas_sprite(). A tint cannot
// whiten a sprite, so this fills the runs of its texels, which it reads from the ROM. That
// costs a draw or two a row, so only so many are made in a frame and the rest are left out.
void canvas_silhouette(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored);

// Covers a box, in one draw, with a sprite that repeats from (0, 0). The sprite
// must be alone in its folder, which makes it a whole texture.
void canvas_pattern(Canvas *canvas, Sprite sprite, Box box);

// Covers a box with the tint.
void canvas_fill(Canvas *canvas, Box box);
