// Draws sprites and boxes. Whatever is drawn later lies on top, in the colour asked for, on whole
// pixels and clipped to a window. The console's own calls promise none of that (docs/drawing.md),
// so make every drawing call through here.
//
//     Canvas canvas;
//     canvas_begin(&canvas, SPRITE_WHITE, SPRITE_FONT);
//     canvas.window = (Window){.box = camera_view(&camera, 480, 270, tick), .scale = 2};
//     canvas_stand(&canvas, SPRITE_BAT, tick / 8, x, y, facing_left);
//     canvas.tint = tint_dithered(TINT(0x2070B8), 4);
//     canvas_fill(&canvas, pond);
#pragma once

#include "engine/box.h"
#include "engine/draw/atlas.h"
#include "engine/draw/tint.h"

// A rectangle of some space, such as a level's, and where it is on the screen.
typedef struct {
    Box box;
    int screen_x, screen_y;
    int scale; // screen pixels to one of the box's
} Window;

// The whole screen at this scale, with (0, 0) at its top left.
Window canvas_screen(int scale);

// The part of a window that shows `part`, looking instead at a space that is offset by (dx, dy).
Window window_onto(Window window, Box part, int dx, int dy);

enum { CANVAS_EVERY_PAGE = -2, CANVAS_NO_PAGE = -1 };

// Lives for one frame, on the stack, so drawing leaves nothing behind in memory.
typedef struct {
    // Set these at will. They apply to what is drawn next.
    Window window;
    Tint tint;
    int fade;                // covers this many pixels in 16 fewer than the tint says
    int only_page;           // draws from any other page are skipped; or one of the two above
    uint32_t *pages_skipped; // if not NULL, a skipped draw sets its page's bit here

    // The rest is the canvas's own.
    Sprite white, font;
    int next_page; // the lowest above `only_page` that a draw has asked for, or CANVAS_EVERY_PAGE
    int bound_page;
    uint32_t batches;       // changes of page so far
    int silhouette_draws;   // likewise
    Tint held_tint;         // 0 if the next draw must set its colour again
    uint32_t white_uses;    // how many aliases are spent: see apply_tint()
    uint8_t tint_uses[128]; // the same for other tints, by a hash
    AtlasEntry entries[32]; // those read lately, by the low bits of the sprite
} Canvas;

// Starts a frame: white, through the whole screen at 1x. `white` is a sprite of at least 3x3 white
// texels, for fills. `font` is as text.h describes, or NO_SPRITE.
void canvas_begin(Canvas *canvas, Sprite white, Sprite font);

// A sprite's size and number of frames. As atlas_entry(), but it seldom has to read the ROM.
// The result lasts only until the next call on the canvas.
static inline const AtlasEntry *canvas_entry(Canvas *canvas, Sprite sprite) {
    AtlasEntry *entry = &canvas->entries[sprite % COUNT_OF(canvas->entries)];
    if (entry->sprite != sprite) {
        *entry = atlas_entry(sprite);
    }
    return entry;
}

// Draws a frame with its top left at (x, y). Frames past the last wrap round.
void canvas_sprite(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored);

// The same, standing with the middle of its bottom edge at (x, y).
void canvas_stand(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored);

// The same, centred on (x, y).
void canvas_centre(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y);

// Fills a frame's shape with the tint, placed as by canvas_sprite(). This is how to flash a sprite
// white, which a tint cannot do. It costs a draw or two a row, so after 200 such draws in a frame
// any further silhouettes are left out.
void canvas_silhouette(Canvas *canvas, Sprite sprite, uint32_t frame, int x, int y, bool mirrored);

// Covers a box, in one draw, with a sprite that repeats from (0, 0). It must be a whole page.
void canvas_pattern(Canvas *canvas, Sprite sprite, Box box);

// Covers a box with the tint.
void canvas_fill(Canvas *canvas, Box box);

// Each change of page costs the console a batch, which is a call to the GPU. To mix sprites from
// several pages cheaply, repeat the drawing:
//
//     while (canvas_next_pass(canvas)) { draw_everything(canvas); }
//
// The first pass draws nothing, and each of the rest draws from one page. Order is kept within a
// page, and later pages lie on top. Passes do not nest.
bool canvas_next_pass(Canvas *canvas);

// Whether a sprite would be drawn in this pass. Every draw asks this, but a caller may ask first,
// to spare itself working out a frame or a tint.
bool canvas_in_pass(Canvas *canvas, Sprite sprite);
