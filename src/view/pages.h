// The larger pages of the menus. screens.c chooses among them.
#pragma once

#include "view/rows.h"

typedef void PagePainter(Canvas *canvas, const Scene *scene);

PagePainter title_paint, title_paint_digits, title_paint_reset;
PagePainter pause_paint;
PagePainter recap_paint;
PagePainter journal_paint, journal_paint_records;
PagePainter ending_paint;
