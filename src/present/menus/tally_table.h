// Tallies as the rows of a table, whose columns end at `right`.
#pragma once

#include "game/app/saves/tallies.h"
#include "present/scene.h"

#define TALLY_TABLE_WIDTH_PX 212

void tally_table_draw_head(Canvas *canvas, int right, int y);
void tally_table_draw_row(Canvas *canvas, Tally tally, int right, int y);

// Whose save a page shows, where it has room for one: whoever opened it, if they are local.
int tally_table_player(const Scene *scene);
