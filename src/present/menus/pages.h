// The larger pages of the menus. screens.c chooses among them.
#pragma once

#include "present/menus/rows.h"

typedef void PageDrawer(Canvas *canvas, const Scene *scene);

// Each is in the file that its name starts with.
PageDrawer title_draw;
PageDrawer dialogs_draw_digits, dialogs_draw_confirm;
PageDrawer pause_draw;
PageDrawer recap_draw;
PageDrawer journal_draw;
PageDrawer records_draw;
PageDrawer ending_draw;
