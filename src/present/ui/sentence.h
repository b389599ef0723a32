// Text with buttons in it, each drawn as button.h draws it for one player:
//
//     {JUMP} {WHIP} {BOMB} {ROPE} {WALK}     whichever button does that for the player
//     {W} {B}                                short for {WHIP} and {BOMB}
//     {UP} {DOWN} {LEFT} {RIGHT} {START}
//     {PAD_A} {PAD_B} {PAD_X} {PAD_Y} {PAD_LB} {PAD_RB}     for the menus
#pragma once

#include "present/ui/button.h"

typedef struct {
    const App *app;
    int player;
    const char *words;
    const char *end; // NULL if the words run to their zero
} Sentence;

static inline Sentence sentence_of(const App *app, int player, const char *words) {
    return (Sentence){.app = app, .player = player, .words = words};
}

// On one line, whose text has its top at `y`.
void sentence_draw(Canvas *canvas, Sentence sentence, int x, int y, Align align, Tint tint);
int sentence_width(Sentence sentence);

// How far it reaches above and below a line of plain text.
int sentence_overhang(Sentence sentence);

// As many whole words as fit a width, or part of one that does not. Moves `rest` on past them.
Sentence sentence_take_line(Sentence *rest, int width_px);

// Fills a box with such lines, from its top. Returns the y below the last.
int sentence_draw_wrapped(Canvas *canvas, Sentence sentence, Box box, Align align, Tint tint);

// The width and height of those lines, as a box at (0, 0).
Box sentence_wrapped_size(Sentence sentence, int width_px);
