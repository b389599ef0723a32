// What is drawn over a round of Versus.
#pragma once

#include "present/scene.h"

// Each fighter's health and score, and the time that is left.
void versus_hud_draw(Canvas *canvas, const Scene *scene);

// The round's goal as it starts, sudden death, and who has won it.
void versus_hud_announce(Canvas *canvas, const Scene *scene);

// Adds "PLAYER 2", "COMPUTER 3" or "1 AND 2".
void line_add_side(Line *line, const Versus *versus, int side);

// A box for each round that a side needs, filled if it has been won. Returns the x after them.
int versus_hud_draw_wins(Canvas *canvas, const Versus *versus, int side, int x, int y);
