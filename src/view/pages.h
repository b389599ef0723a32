// The larger pages of the menus. screens.c chooses among them.
#pragma once

#include "view/rows.h"

typedef void PagePainter(Canvas *canvas, const Scene *scene);

// Each is in the file that its name starts with.
PagePainter title_paint;
PagePainter dialogs_paint_digits, dialogs_paint_confirm;
PagePainter pause_paint;
PagePainter recap_paint;
PagePainter journal_paint;
PagePainter records_paint;
PagePainter ending_paint;
